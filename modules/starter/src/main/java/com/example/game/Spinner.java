package com.example.game;

import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.world.Component;

/** Turns its object, and so carries that object's children around it. */
@ManagedComponent
final class Spinner extends Component implements Updatable {
  float turnsPerSecond = 1;

  @Override
  public void update(float dt) {
    ownerTransform().rotateZ((float) (2 * StrictMath.PI * turnsPerSecond * dt));
  }
}
