package dev.orrery.physics.internal.checks;

import dev.orrery.world.Component;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the names of collision categories into bits. A shape stores its names separated by commas.
 */
public final class Categories {
  private Categories() {}

  public static String join(String first, String... more) {
    return Stream.concat(Stream.of(first), Arrays.stream(more))
        .map(Categories::checkName)
        .collect(Collectors.joining(", "));
  }

  public static List<String> split(String names) {
    return Arrays.stream(names.split(","))
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .toList();
  }

  public static int bits(String user, List<String> names, List<String> known) {
    int bits = 0;
    for (String name : names) {
      int bit = known.indexOf(name);
      if (bit < 0) {
        throw new IllegalArgumentException(
            ("There is no collision category \"%s\", which %s asks for. The world has %s. Name it"
                    + " in the categoryNames of the PhysicsSettings.")
                .formatted(name, user, known.isEmpty() ? "no names" : known));
      }
      bits |= 1 << bit;
    }
    return bits;
  }

  public static void check(Component settings, List<String> names) {
    for (int i = 0; i < names.size(); i++) {
      if (i == Integer.SIZE || names.indexOf(checkName(names.get(i))) < i) {
        throw new IllegalArgumentException(
            "The categoryNames of %s must be at most 32 different names, but were %s. Remove \"%s\"."
                .formatted(Checks.describe(settings), names, names.get(i)));
      }
    }
  }

  private static String checkName(@Nullable String name) {
    if (name == null || name.isBlank() || name.contains(",") || !name.equals(name.strip())) {
      throw new IllegalArgumentException(
          ("A collision category cannot be named \"%s\". Give it a name that is not blank, and has"
                  + " no comma and no space at either end.")
              .formatted(name));
    }
    return name;
  }
}
