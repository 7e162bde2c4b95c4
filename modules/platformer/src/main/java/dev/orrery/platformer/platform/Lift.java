package dev.orrery.platformer.platform;

import static java.util.Objects.requireNonNull;

import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.physics.RigidBody;
import dev.orrery.world.Component;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;

/** It sets its body's velocity, and not its position, so physics carries what stands on it. */
@ManagedComponent
@Requires(RigidBody.class)
@Help("Travels to and fro, and slows down at each end. Its rigid body must be kinematic.")
public final class Lift extends Component implements Updatable {
  @InRange
  @MeasuredIn("m")
  float travelX = 5;

  @InRange
  @MeasuredIn("m")
  float travelY;

  @InRange(min = 0.1)
  @MeasuredIn("s")
  @Help("The time for one way.")
  float seconds = 2.5f;

  @Hidden private double elapsed;

  @Override
  public void update(float dt) {
    if (dt > 0) {
      float before = progress();
      elapsed += dt;
      float rate = (progress() - before) / dt;
      requireNonNull(ownerComponent(RigidBody.class)).setVelocity(travelX * rate, travelY * rate);
    }
  }

  /** Returns 0 at the start of its way, and 1 at the end. */
  float progress() {
    // Math.cos may differ between JDKs, and the recorded run could then miss a jump.
    return (float) (1 - StrictMath.cos(Math.PI * elapsed / seconds)) / 2;
  }
}
