package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.physics.internal.character.CharacterMove;
import dev.orrery.physics.internal.character.ContactState;
import dev.orrery.physics.internal.character.Hit;
import dev.orrery.physics.internal.character.NearbyBodies;
import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.engine.SolverSettings;
import dev.orrery.physics.internal.engine.Table;
import dev.orrery.physics.internal.geometry.Pose;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.dyn4j.geometry.Vector2;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Gives a {@link CharacterMover} its body for as long as it is started, and makes its moves. */
final class CharacterManager extends ComponentManager<CharacterMover> implements NearbyBodies {
  private final Bodies bodies;
  private final Matrix4f matrix = new Matrix4f();

  @Inject
  CharacterManager(Bodies bodies) {
    super(CharacterMover.class);
    this.bodies = bodies;
  }

  @Override
  protected void onSimulationStarted(CharacterMover mover) {
    LinkedBody link = bodies.start(mover, 2 * slotOf(mover) + 1);
    mover.link = link;
    bodies.check(link);
  }

  @Override
  protected void onSimulationStopped(CharacterMover mover) {
    if (mover.link != null) {
      bodies.update();
      wakeFloor(mover);
      mover.contactState.clear();
      bodies.stop(mover.link);
      mover.link = null;
    }
  }

  List<Contact> move(CharacterMover mover, float seconds) {
    LinkedBody link = requireMovable(mover);
    if (seconds == 0) {
      return List.of();
    }
    return run(mover, link, move -> move.move(seconds)).stream().map(this::contact).toList();
  }

  boolean dropThrough(CharacterMover mover) {
    LinkedBody link = requireMovable(mover);
    boolean wasOnFloor = mover.isOnFloor();
    run(mover, link, CharacterMove::dropThrough);
    return wasOnFloor && !mover.isOnFloor();
  }

  @Nullable Collider floorOf(CharacterMover mover) {
    Fixture floor = mover.contactState.floor(bodies.engine);
    return floor != null && bodies.shapes.of(floor) instanceof Collider collider ? collider : null;
  }

  void forgetFloor(Fixture removed) {
    for (LinkedBody link : started()) {
      ((CharacterMover) link.component).contactState.forget(removed);
    }
  }

  /** Adds each character's weight to its floor, without waking the floor. */
  void beforeStep(SolverSettings solverSettings) {
    for (LinkedBody link : started()) {
      ContactState contactState = ((CharacterMover) link.component).contactState;
      Body floor = contactState.floorBody(bodies.engine);
      if (floor != null && floor.dynamic) {
        Vector2 gravity = new Vector2(solverSettings.gravityX(), solverSettings.gravityY());
        bodies.engine.addToStep(
            Constraint.rider(floor, contactState.foot, link.body.mass(), gravity));
      }
    }
  }

  /** Takes each character along with its floor, so that it is never drawn a step behind. */
  void afterStep(double seconds) {
    for (LinkedBody link : started()) {
      if (link.hasValidFields()) {
        run((CharacterMover) link.component, link, move -> move.followFloor(seconds));
      }
    }
  }

  Table save() {
    List<LinkedBody> started = started();
    Table.Cursor out =
        Table.create(started.size(), 1 + ContactState.SAVED_IDS, ContactState.SAVED_NUMBERS);
    for (LinkedBody link : started) {
      out.ids().put(link.body.key);
      ((CharacterMover) link.component).contactState.save(out.ids(), out.numbers());
    }
    return out.table();
  }

  void load(Table saved) {
    all().forEach(mover -> mover.contactState.clear());
    saved.forEachRow(
        (key, in) -> {
          LinkedBody link = bodies.withKey(key);
          if (link != null && link.component instanceof CharacterMover mover) {
            mover.contactState.load(in.ids(), in.numbers());
          }
        });
  }

  @Override
  public void refresh(Body body) {
    LinkedBody link = bodies.withKey(body.key);
    if (link != null) {
      link.readFields(matrix);
    }
  }

  @Override
  public void push(Body body, double x, double y) {
    LinkedBody link = bodies.withKey(body.key);
    if (link != null && link.component instanceof RigidBody rigid) {
      rigid.applyImpulse(Checks.toFloat(x), Checks.toFloat(y));
    }
  }

  private List<LinkedBody> started() {
    if (size() == 0) {
      return List.of();
    }
    return all().stream().map(mover -> mover.link).filter(Objects::nonNull).toList();
  }

  private LinkedBody requireMovable(CharacterMover mover) {
    LinkedBody link = mover.link;
    if (link == null) {
      throw new IllegalStateException(
          "Cannot move %s: it is not started. Move it from an update of a simulation, while it is active."
              .formatted(Checks.describe(mover)));
    }
    try {
      // It is enabled already, so this only asks the world whether anything may change now.
      mover.setEnabled(true);
    } catch (IllegalStateException refused) {
      throw new IllegalStateException(
          "Cannot move %s now, since a move changes other bodies. Move it on the world's own thread, outside ASYNC and PRESENT."
              .formatted(Checks.describe(mover)),
          refused);
    }
    return link;
  }

  private List<Hit> run(CharacterMover mover, LinkedBody link, Consumer<CharacterMove> action) {
    bodies.update();
    if (!link.controlsObject
        || !link.objectPose.isFinite()
        || !link.objectPose.isWritable(matrix)) {
      return List.of();
    }
    Vector2f before = mover.velocity(new Vector2f());
    Vector2 velocity = new Vector2(before.x, before.y);
    Body floor = mover.contactState.floorBody(bodies.engine);
    CharacterMove move =
        new CharacterMove(
            bodies.engine, this, link.body, mover.moveSettings(), mover.contactState, velocity);
    action.accept(move);
    if (!velocity.equals(before.x, before.y)) {
      mover.setVelocity(Checks.toFloat(velocity.x), Checks.toFloat(velocity.y));
    }
    Pose pose = link.body.pose;
    boolean moved = move.pose.x() != pose.x() || move.pose.y() != pose.y();
    if (moved) {
      link.objectPose.keep();
      pose.place(move.pose);
      link.objectPose.write(matrix);
      link.body.disturbed = true;
      bodies.engine.broadPhase.update(link.body);
    }
    if (floor != mover.contactState.floorBody(bodies.engine) || move.hasWalked()) {
      wake(floor);
      wakeFloor(mover);
    }
    return move.hits;
  }

  private void wakeFloor(CharacterMover mover) {
    wake(mover.contactState.floorBody(bodies.engine));
  }

  private static void wake(@Nullable Body floor) {
    if (floor != null && !floor.isFixed()) {
      floor.wake();
    }
  }

  private Contact contact(Hit hit) {
    return new Contact(
        (Collider) bodies.shapes.of(hit.own().fixture),
        (Collider) bodies.shapes.of(hit.other().fixture),
        (float) hit.point().x,
        (float) hit.point().y,
        (float) hit.normal().x,
        (float) hit.normal().y);
  }
}
