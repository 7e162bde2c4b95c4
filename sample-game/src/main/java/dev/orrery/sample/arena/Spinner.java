package dev.orrery.sample.arena;

import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.world.Component;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;

/** Turns its object, and its children with it. This is the smallest component in the game. */
@ManagedComponent
public final class Spinner extends Component implements Updatable {
  @InRange
  @MeasuredIn("rad/s")
  public float speed = 1;

  @Override
  public void update(float dt) {
    ownerTransform().rotateZ(speed * dt);
  }
}
