package dev.orrery.libgdx;

import org.jspecify.annotations.Nullable;

/** Checks fields that must not be null, which a scene file that was edited by hand can make so. */
final class RequiredFields {
  private RequiredFields() {}

  static void check(String field, @Nullable Object value) {
    if (value == null) {
      throw new IllegalArgumentException("The field \"" + field + "\" has no value. Give it one.");
    }
  }
}
