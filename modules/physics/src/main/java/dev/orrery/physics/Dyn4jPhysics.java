package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.SavedAs;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.collision.Filter;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.DetectFilter;
import org.dyn4j.world.result.RaycastResult;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Steps dyn4j once a simulated step, and answers for it. */
@SavedAs("Physics")
final class Dyn4jPhysics extends WorldModule implements Physics {
  private final Bodies bodies;
  private final SettingsManager settings;
  private final RigidBodyManager rigids;
  private final ShapeManager.Colliders colliders;
  private final ShapeManager.Triggers triggers;
  private final Vector2f gravity = new Vector2f();
  private int awakeCount;

  /** So that a contact's two messages still pair up across a restore. */
  @Captured private final List<Component> touching = new ArrayList<>();

  @Inject
  Dyn4jPhysics(
      Bodies bodies,
      SettingsManager settings,
      RigidBodyManager rigids,
      ShapeManager.Colliders colliders,
      ShapeManager.Triggers triggers) {
    this.bodies = bodies;
    this.settings = settings;
    this.rigids = rigids;
    this.colliders = colliders;
    this.triggers = triggers;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("step", this::step).in(Phase.POST_ASYNC).whenSimulating().over(this::bodyCount);
  }

  private void step(UpdateContext step) {
    awakeCount = 0;
    if (step.delta() == 0) {
      return;
    }
    bodies.push();
    pushGravity();
    if (bodyCount() > 0) {
      bodies.engine().step(1, step.delta());
    }
    bodies.contacts.endStep();
    awakeCount = bodies.pull();
  }

  private void pushGravity() {
    PhysicsSettings current = settings.current();
    current.checkFields();
    current.gravity(gravity);
    if (!bodies.engine().getGravity().equals(gravity.x, gravity.y)) {
      bodies.engine().setGravity(new Vector2(gravity.x, gravity.y));
      bodies.engine().getBodies().forEach(LinkedBody::wake);
    }
  }

  @Override
  public @Nullable RayHit raycast(
      float x, float y, float dx, float dy, float length, int categories) {
    Vector2 direction = new Vector2(dx, dy);
    double size = direction.getMagnitude();
    if (!(Double.isFinite((double) x + y + size) && size > 0 && length >= 0)) {
      throw new IllegalArgumentException(
          ("Cannot cast a ray from (%s, %s) along (%s, %s) for %s. It needs a finite origin, a"
                  + " finite direction other than (0, 0), and a length of 0 or more.")
              .formatted(x, y, dx, dy, length));
    }

    Ray ray = new Ray(new Vector2(x, y), direction.divide(size));
    // dyn4j takes a length of 0 for no limit, and cannot take an infinite one.
    RaycastResult<LinkedBody, BodyFixture> hit =
        length == 0
            ? null
            : bodies
                .engine()
                .raycastClosest(
                    ray, Math.min(length, Float.MAX_VALUE), new InCategories(categories));
    if (hit == null) {
      return null;
    }
    Vector2 point = hit.getRaycast().getPoint();
    Vector2 normal = hit.getRaycast().getNormal();
    return new RayHit(
        (Collider) Fixtures.shapeOf(hit.getFixture()),
        (float) hit.getRaycast().getDistance(),
        (float) point.x,
        (float) point.y,
        (float) normal.x,
        (float) normal.y);
  }

  @Override
  public int bodyCount() {
    return bodies.engine().getBodyCount();
  }

  @Override
  public int awakeCount() {
    return awakeCount;
  }

  @Override
  protected @Nullable String whyNotRestorable() {
    if (settings.current().isInexactRestore()
        || world().runMode() == RunMode.EDITOR
        || rigids.activeCount() == 0) {
      return null;
    }
    return "dyn4j keeps contact impulses and sleep timers that cannot be captured, so restored"
        + " rigid bodies would not move exactly as before. If close is enough, as for a saved game,"
        + " add a PhysicsSettings component and call setInexactRestore(true).";
  }

  @Override
  protected void onCapturing() {
    bodies.contacts.save(touching);
  }

  /** Starts from nothing, so that what follows depends on the snapshot alone. */
  @Override
  protected void onRestored() {
    List<RigidBody> started = rigids.all().stream().filter(rigid -> rigid.started).toList();
    bodies.reset();
    bodies.contacts.load(touching);
    started.forEach(bodies::start);
    colliders.all().forEach(bodies::edited);
    triggers.all().forEach(bodies::edited);
  }

  @Override
  protected void onSimulationStopped() {
    onCleared();
  }

  @Override
  protected void onCleared() {
    awakeCount = 0;
    touching.clear();
  }

  private static final class InCategories extends DetectFilter<LinkedBody, BodyFixture> {
    private final int categories;

    InCategories(int categories) {
      super(true, true, Filter.DEFAULT_FILTER);
      this.categories = categories;
    }

    @Override
    public boolean isAllowed(LinkedBody body, BodyFixture fixture) {
      return Fixtures.shapeOf(fixture) instanceof Collider collider
          && collider.isActive()
          && (collider.categories() & categories) != 0;
    }
  }
}
