package dev.orrery.scene.spi.state;

import dev.orrery.scene.property.PropertyType;

/** Stops a walk over a value that contains itself before the stack overflows. */
final class Depth {
  private static final int DEEPEST = 500;

  private Depth() {}

  static void check(PropertyType type, int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException(
          "A %s contains itself, or nests deeper than %s levels. Flatten it."
              .formatted(type, DEEPEST));
    }
  }
}
