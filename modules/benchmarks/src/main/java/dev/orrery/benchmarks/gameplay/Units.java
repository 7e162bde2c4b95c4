package dev.orrery.benchmarks.gameplay;

import dev.orrery.benchmarks.workload.Seeds;

/** The values of units that all subjects share. */
final class Units {
  static final float HEALTH = 100;
  static final float ARMOR = 2;

  /** The message of the {@code send} workload. */
  record Hit(float damage) {}

  static final Hit HIT = new Hit(0.5f);

  private Units() {}

  /** Folds a unit into one value, so that a mix-up between units shows. */
  static double digest(float x, float y, float health, float speed, float armor) {
    return Seeds.digest(x, y, health, speed) + 11.0 * armor;
  }
}
