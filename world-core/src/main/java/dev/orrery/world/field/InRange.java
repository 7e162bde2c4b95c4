package dev.orrery.world.field;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Sets the valid range of a number: {@code @InRange(min = 0, max = 1) float volume}. On a vector,
 * or an array or collection of numbers, it holds for each number. With no limits, it asks only for
 * a finite number. Null is invalid too, unless the field is marked {@code @Nullable}.
 *
 * <p>The editor lists a value outside the range as a problem, and stops a drag at the limits. The
 * range is not checked when a file is loaded, or when code sets the field.
 *
 * @since 1.1.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface InRange {
  /** The lowest valid value. */
  double min() default Double.NEGATIVE_INFINITY;

  /** A value that the number must be greater than. Give this or {@link #min}, not both. */
  double above() default Double.NEGATIVE_INFINITY;

  /** The highest valid value. */
  double max() default Double.POSITIVE_INFINITY;

  /**
   * Whether infinity is valid on a side that has no limit, as for a maximum force that may be
   * unlimited.
   */
  boolean infinite() default false;
}
