package dev.orrery.gameplay;

import dev.orrery.world.Component;

/**
 * Checks the settings of components. Files and the editor write fields without the setters, so a
 * setting is checked again where it is used.
 */
final class Checks {
  private Checks() {}

  static float seconds(Component component, String field, float value) {
    if (!(value >= 0 && Float.isFinite(value))) {
      throw new IllegalArgumentException(
          "%s has %s = %s, but a time must be finite and not negative. Give it 0 or more."
              .formatted(describe(component), field, value));
    }
    return value;
  }

  static int count(Component component, String field, int value) {
    if (value < 0) {
      throw new IllegalArgumentException(
          "%s has %s = %d, but a limit cannot be negative. Give it 0 for no limit."
              .formatted(describe(component), field, value));
    }
    return value;
  }

  /** Whether a sum of deltas has reached a time. Fifty deltas of 0.02f add up to just under 1. */
  static boolean hasReached(double elapsed, double seconds) {
    return elapsed >= seconds * (1 - 2e-7);
  }

  /** Names a component at the start of a sentence. */
  static String describe(Component component) {
    String type = "The " + component.getClass().getSimpleName();
    return component.isAlive() ? type + " of object " + component.owner() : type;
  }
}
