package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.physics.internal.checks.Categories;
import dev.orrery.physics.internal.engine.Queries;
import dev.orrery.physics.internal.engine.SavedContacts;
import dev.orrery.physics.internal.engine.SolverSettings;
import dev.orrery.physics.internal.engine.Table;
import dev.orrery.physics.internal.link.Joints;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.SavedAs;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import java.util.List;
import java.util.Objects;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Takes the physics step, answers queries, and saves the engine's state. */
@SavedAs("Physics")
final class Dyn4jPhysics extends WorldModule implements Physics {
  private final Bodies bodies;
  private final Joints joints;
  private final ContactMessages messages;
  private final SettingsManager settings;
  private final RigidBodyManager rigids;
  private final CharacterManager characters;
  private final Queries queries;
  private final WriteBack writeBack;
  private final Matrix4f matrix = new Matrix4f();
  private final Vector2 lastGravity = new Vector2();
  private int awakeCount;

  @Captured private @Nullable SavedState state;

  /** Null unless a saved game of release 1.0.0 is being loaded, which has this and no state. */
  @Captured private @Nullable List<Component> touching;

  @Inject
  Dyn4jPhysics(
      Bodies bodies,
      Joints joints,
      ContactMessages messages,
      SettingsManager settings,
      RigidBodyManager rigids,
      CharacterManager characters) {
    this.bodies = bodies;
    this.joints = joints;
    this.messages = messages;
    this.settings = settings;
    this.rigids = rigids;
    this.characters = characters;
    this.writeBack = new WriteBack(bodies);
    this.queries = new Queries(bodies.engine.broadPhase);
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("step", this::step).in(Phase.POST_ASYNC).whenSimulating().over(bodies::count);
  }

  private void step(UpdateContext step) {
    awakeCount = 0;
    if (step.delta() == 0) {
      rigids.clearForces();
    } else if (!bodies.isEmpty() || !joints.isEmpty()) {
      simulate(step.delta(), settings.current().solverSettings());
    }
    bodies.problems.throwAll();
  }

  private void simulate(double seconds, SolverSettings solverSettings) {
    bodies.update();
    boolean newGravity = !lastGravity.equals(solverSettings.gravityX(), solverSettings.gravityY());
    lastGravity.set(solverSettings.gravityX(), solverSettings.gravityY());
    for (LinkedBody link : bodies.linked) {
      if (link != null && link.controlsObject) {
        link.beforeStep(matrix);
        link.body.disturbed |= newGravity;
      }
    }
    joints.beforeStep();
    characters.beforeStep(solverSettings);
    for (LinkedBody link : bodies.linked) {
      if (link != null && link.controlsObject) {
        bodies.engine.addToStep(link.body);
      }
    }
    bodies.engine.step(seconds, solverSettings);
    awakeCount = bodies.engine.moved.size();
    messages.collect();
    joints.afterStep();
    writeBack.run();
    characters.afterStep(seconds);
  }

  @Override
  public @Nullable RayHit raycast(
      float x, float y, float dx, float dy, float length, int categories) {
    Vector2 direction = direction("a ray", x, y, dx, dy, length);
    bodies.update();
    // dyn4j takes a length of 0 for no limit, and cannot take an infinite one.
    return length == 0
        ? null
        : hit(
            queries.raycast(
                new Ray(new Vector2(x, y), direction),
                Math.min(length, Float.MAX_VALUE),
                categories));
  }

  @Override
  public @Nullable RayHit cast(QueryShape shape, float dx, float dy, float length, int categories) {
    Vector2 direction =
        direction("a shape", (float) shape.pose.x(), (float) shape.pose.y(), dx, dy, length);
    bodies.update();
    return hit(
        queries.cast(
            shape.convex, shape.pose, direction, Math.min(length, Float.MAX_VALUE), categories));
  }

  @Override
  public List<Collider> collidersIn(QueryShape shape, int categories) {
    return shapesIn(shape, categories, Collider.class);
  }

  @Override
  public List<Trigger> triggersIn(QueryShape shape, int categories) {
    return shapesIn(shape, categories, Trigger.class);
  }

  @Override
  public int categories(String... names) {
    return Categories.bits("a query", List.of(names), settings.current().categoryNames());
  }

  @Override
  public int bodyCount() {
    bodies.update();
    return bodies.count();
  }

  @Override
  public int awakeCount() {
    return awakeCount;
  }

  @Override
  protected void onCapturing() {
    bodies.update();
    List<LinkedBody> started = bodies.linked.stream().filter(Objects::nonNull).toList();
    Table.Cursor rows =
        Table.create(started.size(), LinkedBody.SAVED_IDS, LinkedBody.SAVED_NUMBERS);
    started.forEach(link -> link.save(rows));
    state =
        new SavedState(
            lastGravity.x,
            lastGravity.y,
            awakeCount,
            rows.table(),
            rigids.savePushes(),
            SavedContacts.saveContacts(bodies.engine),
            SavedContacts.saveChanges(bodies.engine),
            joints.save(),
            characters.save(),
            messages.save());
  }

  @Override
  protected void onRestored() {
    boolean whole = state != null && touching == null;
    SavedState saved = whole ? Objects.requireNonNull(state) : SavedState.blank();
    lastGravity.set(saved.gravityX(), saved.gravityY());
    awakeCount = saved.awakeCount();
    bodies.linked.stream().filter(Objects::nonNull).forEach(LinkedBody::reset);
    saved
        .bodies()
        .forEachRow(
            (key, in) -> {
              LinkedBody link = bodies.withKey(key);
              if (link != null) {
                link.load(in);
              }
            });
    bodies.markRestored();
    bodies.update();
    rigids.loadPushes(saved.pushes());
    SavedContacts.load(bodies.engine, saved.contacts(), saved.changes());
    joints.load(saved.joints());
    characters.load(saved.characters());
    messages.load(saved.notices());
    if (!whole) {
      SavedContacts.markAllChanged(bodies.engine);
      messages.loadTouching(Objects.requireNonNullElse(touching, List.of()));
      touching = null;
    }
  }

  @Override
  protected void onSimulationStopped() {
    onCleared();
  }

  @Override
  protected void onCleared() {
    awakeCount = 0;
    state = null;
  }

  private <S> List<S> shapesIn(QueryShape shape, int categories, Class<S> type) {
    bodies.update();
    return queries.overlapping(shape.convex, shape.pose, type == Trigger.class, categories).stream()
        .map(fixture -> type.cast(bodies.shapes.of(fixture)))
        .toList();
  }

  private @Nullable RayHit hit(Queries.@Nullable Found found) {
    return found == null
        ? null
        : new RayHit(
            (Collider) bodies.shapes.of(found.fixture()),
            (float) found.distance(),
            (float) found.point().x,
            (float) found.point().y,
            (float) found.normal().x,
            (float) found.normal().y);
  }

  private static Vector2 direction(
      String what, float x, float y, float dx, float dy, float length) {
    Vector2 direction = new Vector2(dx, dy);
    double size = direction.getMagnitude();
    if (!(Double.isFinite((double) x + y + size) && size > 0 && length >= 0)) {
      throw new IllegalArgumentException(
          ("Cannot cast %s from (%s, %s) along (%s, %s) for %s. It needs a finite origin, a"
                  + " finite direction other than (0, 0), and a length of 0 or more.")
              .formatted(what, x, y, dx, dy, length));
    }
    return direction.divide(size);
  }
}
