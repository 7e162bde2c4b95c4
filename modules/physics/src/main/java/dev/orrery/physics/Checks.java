package dev.orrery.physics;

import dev.orrery.world.Component;
import org.jspecify.annotations.Nullable;

/** Refuses numbers that would poison the solver. */
final class Checks {
  private Checks() {}

  static float finite(Component of, String what, float value) {
    return require(Float.isFinite(value), of, what, "finite", value);
  }

  static float notNegative(Component of, String what, float value) {
    return require(value >= 0 && Float.isFinite(value), of, what, "finite and not negative", value);
  }

  static float positive(Component of, String what, float value) {
    return require(value > 0 && Float.isFinite(value), of, what, "finite and above 0", value);
  }

  static <T> T present(Component of, String what, @Nullable T value) {
    if (value == null) {
      throw new IllegalArgumentException(
          "The %s of %s cannot be null. Give it a value.".formatted(what, describe(of)));
    }
    return value;
  }

  static String describe(Component component) {
    String type = component.getClass().getSimpleName();
    return component.isAlive() ? "the " + type + " of object " + component.owner() : "a " + type;
  }

  private static float require(boolean holds, Component of, String what, String rule, float value) {
    if (!holds) {
      throw new IllegalArgumentException(
          "The %s of %s must be %s, but was %s. Give it such a value."
              .formatted(what, describe(of), rule, value));
    }
    return value;
  }
}
