package dev.orrery.sample.combat;

import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.sample.arena.Angles;
import dev.orrery.sample.arena.Drift;
import dev.orrery.world.Component;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;

/** Makes a drifting object swing up and down, so that it is harder to hit. */
@ManagedComponent
public final class Weave extends Component implements Updatable {
  @InRange
  @MeasuredIn("m/s")
  public float speed = 5;

  @Hidden private float phase;

  @Override
  public void update(float dt) {
    phase += 1.3f * dt;
    owner().require(Drift.class).vy = speed * Angles.cos(phase);
  }
}
