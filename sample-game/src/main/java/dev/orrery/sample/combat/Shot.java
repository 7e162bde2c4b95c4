package dev.orrery.sample.combat;

import dev.orrery.gameplay.TimedDeath;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.sample.arena.Drift;
import dev.orrery.world.Component;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;

/**
 * Strikes the first thing that it touches. A {@link Drift} moves it and a {@link TimedDeath} ends
 * it.
 */
@ManagedComponent(manager = ShotManager.class)
public final class Shot extends Component {
  @Help("Whether it hurts the ship, and not the ship's enemies.")
  public boolean hostile;

  @InRange(min = 0)
  @MeasuredIn("m")
  public float radius = 0.3f;
}
