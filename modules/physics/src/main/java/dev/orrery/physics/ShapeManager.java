package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.Hook;
import dev.orrery.physics.internal.engine.Fixture;

/** Gives a shape its fixture for as long as it is started. */
abstract class ShapeManager<S extends PhysicsShape<S>> extends ComponentManager<S> {
  private final Bodies bodies;
  private final ContactMessages messages;
  private final CharacterManager characters;

  ShapeManager(
      Class<S> type, Bodies bodies, ContactMessages messages, CharacterManager characters) {
    super(type);
    this.bodies = bodies;
    this.messages = messages;
    this.characters = characters;
  }

  @Override
  protected void onSimulationStarted(S shape) {
    bodies.start(shape, 2 * slotOf(shape) + (shape instanceof Trigger ? 1 : 0));
    check(shape);
  }

  @Override
  protected void onSimulationStopped(S shape) {
    Fixture fixture = shape.fixture;
    if (fixture != null) {
      fixture.pairs.forEach(messages::end);
      characters.forgetFloor(fixture);
      bodies.stop(shape, fixture);
    }
  }

  /** Skips the check in a restore, since an invalid value was reported when it was first set. */
  private static void check(PhysicsShape<?> shape) {
    if (!shape.world().isRestoring()) {
      shape.checkFields();
    }
  }

  static final class Colliders extends ShapeManager<Collider> {
    @Inject
    Colliders(Bodies bodies, ContactMessages messages, CharacterManager characters) {
      super(Collider.class, bodies, messages, characters);
    }
  }

  static final class Triggers extends ShapeManager<Trigger> {
    @Inject
    Triggers(Bodies bodies, ContactMessages messages, CharacterManager characters) {
      super(Trigger.class, bodies, messages, characters);
    }
  }

  /** Is called after a setter, and after the editor or a restore has written fields. */
  private abstract static class Edits<S extends PhysicsShape<S>> implements Hook<S> {
    private final Bodies bodies;

    Edits(Bodies bodies) {
      this.bodies = bodies;
    }

    @Override
    public void onChange(long id, S shape) {
      if (shape.fixture != null) {
        bodies.edited(shape);
        check(shape);
      }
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
