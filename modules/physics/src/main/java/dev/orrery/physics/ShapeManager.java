package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.Hook;

/** Gives a shape its dyn4j fixture for as long as it is started. */
abstract class ShapeManager<S extends PhysicsShape<S>> extends ComponentManager<S> {
  private final Bodies bodies;

  ShapeManager(Class<S> type, Bodies bodies) {
    super(type);
    this.bodies = bodies;
  }

  @Override
  protected void onSimulationStarted(S shape) {
    bodies.start(shape);
  }

  @Override
  protected void onSimulationStopped(S shape) {
    bodies.stop(shape);
  }

  static final class Colliders extends ShapeManager<Collider> {
    @Inject
    Colliders(Bodies bodies) {
      super(Collider.class, bodies);
    }
  }

  static final class Triggers extends ShapeManager<Trigger> {
    @Inject
    Triggers(Bodies bodies) {
      super(Trigger.class, bodies);
    }
  }

  /** Hears of the setters, and of fields that the editor wrote. */
  private abstract static class Edits<S extends PhysicsShape<S>> implements Hook<S> {
    private final Bodies bodies;

    Edits(Bodies bodies) {
      this.bodies = bodies;
    }

    @Override
    public void onChange(long id, S shape) {
      bodies.edited(shape);
    }
  }

  static final class ColliderEdits extends Edits<Collider> {
    @Inject
    ColliderEdits(Bodies bodies) {
      super(bodies);
    }
  }

  static final class TriggerEdits extends Edits<Trigger> {
    @Inject
    TriggerEdits(Bodies bodies) {
      super(bodies);
    }
  }
}
