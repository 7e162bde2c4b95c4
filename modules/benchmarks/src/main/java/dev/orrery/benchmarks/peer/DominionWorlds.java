package dev.orrery.benchmarks.peer;

import dev.dominion.ecs.api.Dominion;

/** Makes Dominion's worlds. */
public final class DominionWorlds {
  private DominionWorlds() {}

  public static Dominion create() {
    System.setProperty("dominion.show-banner", "false");
    return Dominion.create();
  }
}
