package dev.orrery.sample.arena;

import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.world.Component;

/** Turns its object, and so swings its children round. The smallest component there is. */
@ManagedComponent
public final class Spinner extends Component implements Updatable {
  /** Radians a second. */
  public float speed = 1;

  @Override
  public void update(float dt) {
    ownerTransform().rotateZ(speed * dt);
  }
}
