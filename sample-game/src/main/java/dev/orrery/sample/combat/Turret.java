package dev.orrery.sample.combat;

import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.sample.arena.Angles;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;

/**
 * Turns its object's {@link Gun} towards what its {@link Radar} has found, and fires. As a child
 * object it moves with its parent, and still turns by itself.
 */
@ManagedComponent
public final class Turret extends Component implements Updatable {
  @InRange(min = 0)
  @MeasuredIn("rad/s")
  public float turnSpeed = 5;

  @InRange(min = 0)
  @MeasuredIn("rad")
  @Help("How far off target it still fires.")
  public float tolerance = 0.1f;

  @Override
  public void update(float dt) {
    GameObject target = owner().require(Radar.class).contact();
    if (target != null) {
      Gun gun = owner().require(Gun.class);
      float turn = gun.turnToHit(target);
      ownerTransform().rotateZ(Angles.limit(turn, turnSpeed * dt));
      if (Math.abs(turn) < tolerance) {
        gun.trigger();
      }
    }
  }
}
