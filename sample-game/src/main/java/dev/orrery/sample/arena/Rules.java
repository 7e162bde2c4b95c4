package dev.orrery.sample.arena;

import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.world.Component;

/** The level's settings. A scene without them, such as the physics one, has no match and no HUD. */
@ManagedComponent(manager = RulesManager.class)
public final class Rules extends Component {
  public float width = 64;
  public float height = 36;
  public int lives = 3;
  public int pointsPerExtraLife = 50_000;

  /** Each wave has one more rock than the last, up to {@link #mostRocks}. */
  public int firstRocks = 4;

  public int mostRocks = 12;
  public float secondsBetweenSaucers = 18;

  /** The chance that a rock leaves a pickup behind. */
  public float pickupChance = 0.06f;
}
