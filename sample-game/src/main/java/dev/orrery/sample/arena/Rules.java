package dev.orrery.sample.arena;

import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.world.Component;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;

/** The level's settings. A scene without them, such as the physics one, has no match and no HUD. */
@ManagedComponent(manager = RulesManager.class)
public final class Rules extends Component {
  @InRange(above = 0)
  @MeasuredIn("m")
  public float width = 64;

  @InRange(above = 0)
  @MeasuredIn("m")
  public float height = 36;

  @InRange(min = 1)
  public int lives = 3;

  @InRange(min = 1)
  public int pointsPerExtraLife = 50_000;

  @InRange(min = 0)
  @Help("Each wave has one more rock than the last, up to the maximum.")
  public int firstRocks = 4;

  @InRange(min = 0)
  public int mostRocks = 12;

  @InRange(above = 0)
  @MeasuredIn("s")
  public float secondsBetweenSaucers = 18;

  @InRange(min = 0, max = 1)
  @Help("The chance that a rock leaves a pickup behind.")
  public float pickupChance = 0.06f;
}
