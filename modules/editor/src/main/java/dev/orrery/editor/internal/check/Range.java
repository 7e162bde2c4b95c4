package dev.orrery.editor.internal.check;

import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.world.field.InRange;

/**
 * The numbers that are right for a field.
 *
 * @param minExcluded whether a number must be above {@code min}
 * @param infinite whether infinity is right on a side with no limit
 * @param single whether the field is a float, to which the limits are rounded
 */
public record Range(double min, boolean minExcluded, double max, boolean infinite, boolean single) {
  /** Throws {@link IllegalArgumentException} if no number could be right. */
  static Range of(InRange declared, Kind kind) {
    boolean above = declared.above() != Double.NEGATIVE_INFINITY;
    if (above && declared.min() != Double.NEGATIVE_INFINITY) {
      throw new IllegalArgumentException("has both min and above. Keep one");
    }
    double min = above ? declared.above() : declared.min();
    double max = declared.max();
    if (!(above ? min < max : min <= max)) {
      throw new IllegalArgumentException(
          "allows no number between %s and %s. Make max the greater".formatted(min, max));
    }
    // Or 0.1f would be above a max of 0.1.
    return kind == Kind.FLOAT
        ? new Range((float) min, above, (float) max, declared.infinite(), true)
        : new Range(min, above, max, declared.infinite(), false);
  }

  public boolean contains(double value) {
    return (minExcluded ? value > min : value >= min)
        && value <= max
        && (infinite || Double.isFinite(value));
  }

  /** Returns the words that finish "It must be". */
  public String describe(Unit unit) {
    String low = unit.withSymbol(limit(min));
    String high = unit.withSymbol(limit(max));
    if (Double.isInfinite(min)) {
      return Double.isInfinite(max) ? anyNumber() : "at most " + high;
    } else if (Double.isInfinite(max)) {
      return (minExcluded ? "above " : "at least ") + low;
    }
    return minExcluded ? "above " + low + " and at most " + high : "from " + low + " to " + high;
  }

  /** Returns the rule that a number outside this range breaks, as {@link #describe} does. */
  String ruleBrokenBy(double value, Unit unit) {
    boolean beyondLimit = value < min || value > max || (minExcluded && value == min);
    return beyondLimit ? describe(unit) : anyNumber();
  }

  private String anyNumber() {
    return infinite ? "a number" : "a finite number";
  }

  private Number limit(double value) {
    return single ? (Number) (float) value : (Number) value;
  }
}
