package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.physics.internal.character.Footing;
import dev.orrery.physics.internal.character.Hit;
import dev.orrery.physics.internal.character.Neighbours;
import dev.orrery.physics.internal.character.Walk;
import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.engine.Table;
import dev.orrery.physics.internal.engine.Tuning;
import dev.orrery.physics.internal.geometry.Pose;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.dyn4j.geometry.Vector2;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Gives a {@link CharacterMover} its body for as long as it is started, and makes its moves. */
final class CharacterManager extends ComponentManager<CharacterMover> implements Neighbours {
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
      mover.footing.clear();
      bodies.stop(mover.link);
      mover.link = null;
    }
  }

  List<Contact> move(CharacterMover mover, float seconds) {
    LinkedBody link = requireMovable(mover);
    if (seconds == 0) {
      return List.of();
    }
    return walk(mover, link, walk -> walk.move(seconds)).stream().map(this::contact).toList();
  }

  boolean dropThrough(CharacterMover mover) {
    LinkedBody link = requireMovable(mover);
    boolean wasOnFloor = mover.isOnFloor();
    walk(mover, link, Walk::dropThrough);
    return wasOnFloor && !mover.isOnFloor();
  }

  @Nullable Collider floorOf(CharacterMover mover) {
    Fixture floor = mover.footing.floor(bodies.engine);
    return floor != null && bodies.shapes.of(floor) instanceof Collider collider ? collider : null;
  }

  void forgetFloor(Fixture removed) {
    for (LinkedBody link : started()) {
      ((CharacterMover) link.component).footing.forget(removed);
    }
  }

  /** Lets each character weigh on its floor. That alone wakes nothing. */
  void beforeStep(Tuning tuning) {
    for (LinkedBody link : started()) {
      Footing footing = ((CharacterMover) link.component).footing;
      Body floor = footing.floorBody(bodies.engine);
      if (floor != null && floor.dynamic) {
        Vector2 gravity = new Vector2(tuning.gravityX(), tuning.gravityY());
        bodies.engine.enlist(Constraint.rider(floor, footing.foot, link.body.mass(), gravity));
      }
    }
  }

  /** Takes each character along with its floor, so that it is never drawn a step behind. */
  void afterStep(double seconds) {
    for (LinkedBody link : started()) {
      if (link.hasGoodFields()) {
        walk((CharacterMover) link.component, link, walk -> walk.keepUp(seconds));
      }
    }
  }

  Table save() {
    List<LinkedBody> started = started();
    Table.Cursor out = Table.create(started.size(), 1 + Footing.SAVED_IDS, Footing.SAVED_NUMBERS);
    for (LinkedBody link : started) {
      out.ids().put(link.body.key);
      ((CharacterMover) link.component).footing.save(out.ids(), out.numbers());
    }
    return out.table();
  }

  void load(Table saved) {
    all().forEach(mover -> mover.footing.clear());
    saved.forEachRow(
        (key, in) -> {
          LinkedBody link = bodies.withKey(key);
          if (link != null && link.component instanceof CharacterMover mover) {
            mover.footing.load(in.ids(), in.numbers());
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

  private List<Hit> walk(CharacterMover mover, LinkedBody link, Consumer<Walk> action) {
    bodies.update();
    if (!link.inCharge || !link.place.isFinite() || !link.place.isWritable(matrix)) {
      return List.of();
    }
    Vector2f before = mover.velocity(new Vector2f());
    Vector2 velocity = new Vector2(before.x, before.y);
    Body floor = mover.footing.floorBody(bodies.engine);
    Walk walk = new Walk(bodies.engine, this, link.body, mover.gait(), mover.footing, velocity);
    action.accept(walk);
    if (!velocity.equals(before.x, before.y)) {
      mover.setVelocity(Checks.toFloat(velocity.x), Checks.toFloat(velocity.y));
    }
    Pose pose = link.body.pose;
    boolean moved = walk.pose.x() != pose.x() || walk.pose.y() != pose.y();
    if (moved) {
      link.place.keep();
      pose.place(walk.pose);
      link.place.write(matrix);
      link.body.disturbed = true;
      bodies.engine.space.update(link.body);
    }
    if (floor != mover.footing.floorBody(bodies.engine) || walk.hasWalked()) {
      wake(floor);
      wakeFloor(mover);
    }
    return walk.hits;
  }

  private void wakeFloor(CharacterMover mover) {
    wake(mover.footing.floorBody(bodies.engine));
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
