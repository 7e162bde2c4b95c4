package dev.orrery.physics.internal.checks;

import dev.orrery.physics.internal.geometry.Polygons;
import dev.orrery.world.Component;
import java.util.Arrays;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** Throws for numbers that the solver cannot work with, such as NaN. */
public final class Checks {
  public static final int MAX_ITERATIONS = 1000;

  /** Checking a polygon and cutting it up take a time that grows with the square of this. */
  private static final int MAX_POLYGON_POINTS = 5000;

  private static final int SHOWN_NUMBERS = 40;

  private Checks() {}

  public static float finite(Component of, String what, float value) {
    return require(Float.isFinite(value), of, what, "finite", value);
  }

  public static float notNegative(Component of, String what, float value) {
    return require(value >= 0 && Float.isFinite(value), of, what, "finite and not negative", value);
  }

  public static float positive(Component of, String what, float value) {
    return require(value > 0 && Float.isFinite(value), of, what, "finite and above 0", value);
  }

  /** For a limit that may be infinite, to mean that there is none. */
  public static float limit(Component of, String what, float value) {
    return require(value >= 0, of, what, "0 or more", value);
  }

  public static float between(Component of, String what, float value, float min, float max) {
    if (value >= min && value <= max) {
      return value;
    }
    return require(false, of, what, "from " + min + " to " + max, value);
  }

  public static int iterations(Component of, String what, int value) {
    require(value >= 1 && value <= MAX_ITERATIONS, of, what, "from 1 to " + MAX_ITERATIONS, value);
    return value;
  }

  public static void direction(Component of, String what, float x, float y) {
    finite(of, what, x);
    finite(of, what, y);
    require(x != 0 || y != 0, of, "length of the " + what, "above 0", 0);
  }

  public static void point(Component of, String what, @Nullable Vector2fc point) {
    finite(of, what, present(of, what, point).x());
    finite(of, what, present(of, what, point).y());
  }

  public static void polygonSize(Component of, float @Nullable [] points) {
    if (points != null && points.length > 2 * MAX_POLYGON_POINTS) {
      throw new IllegalArgumentException(
          "The polygon of %s may have at most %d points, but has %d. Split it, or use a chain."
              .formatted(describe(of), MAX_POLYGON_POINTS, points.length / 2));
    }
  }

  public static void polygon(Component of, float @Nullable [] points) {
    polygonSize(of, points);
    if (points == null || !arePairs(points) || !Polygons.isSimple(points)) {
      throw badPoints(
          of,
          "three or more corners, in order around a polygon that does not cross or touch itself",
          points,
          "For a form with a hole, use several shapes.");
    }
  }

  public static void chain(Component of, float @Nullable [] points) {
    boolean hasLength = false;
    for (int i = 2; points != null && i < points.length; i++) {
      hasLength |= points[i] != points[i - 2];
    }
    if (points == null || !arePairs(points) || !hasLength) {
      throw badPoints(of, "two or more different points", points, "Give it such points.");
    }
  }

  /** The nearest float that is finite. */
  public static float toFloat(double value) {
    return (float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, value));
  }

  public static <T> T present(Component of, String what, @Nullable T value) {
    if (value == null) {
      throw new IllegalArgumentException(
          "The %s of %s cannot be null. Give it a value.".formatted(what, describe(of)));
    }
    return value;
  }

  public static String describe(Component component) {
    String type = component.getClass().getSimpleName();
    return component.isAlive() ? "the " + type + " of object " + component.owner() : "a " + type;
  }

  private static boolean arePairs(float[] points) {
    double sum = 0;
    for (float number : points) {
      sum += number;
    }
    return points.length % 2 == 0 && Double.isFinite(sum);
  }

  private static IllegalArgumentException badPoints(
      Component of, String rule, float @Nullable [] points, String fix) {
    String shown =
        points != null && points.length > SHOWN_NUMBERS
            ? points.length + " numbers"
            : Arrays.toString(points);
    return new IllegalArgumentException(
        "The points of %s must be the finite x, y pairs of %s, but were %s. %s"
            .formatted(describe(of), rule, shown, fix));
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
