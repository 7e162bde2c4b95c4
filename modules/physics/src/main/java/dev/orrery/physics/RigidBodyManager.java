package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.Hook;

/** Gives a {@link RigidBody} its dyn4j body for as long as it is started. */
final class RigidBodyManager extends ComponentManager<RigidBody> {
  /** Hears of the setters, and of fields that the editor wrote. */
  static final class Edits implements Hook<RigidBody> {
    private final Bodies bodies;

    @Inject
    Edits(Bodies bodies) {
      this.bodies = bodies;
    }

    @Override
    public void onChange(long id, RigidBody rigid) {
      bodies.edited(rigid);
    }
  }

  private final Bodies bodies;

  @Inject
  RigidBodyManager(Bodies bodies) {
    super(RigidBody.class);
    this.bodies = bodies;
  }

  @Override
  protected void onSimulationStarted(RigidBody rigid) {
    bodies.start(rigid);
  }

  @Override
  protected void onSimulationStopped(RigidBody rigid) {
    bodies.stop(rigid);
  }
}
