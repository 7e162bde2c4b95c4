package dev.orrery.world.field;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the unit of a number, or of each number of a vector, array or collection:
 * {@code @MeasuredIn("m/s") float speed}. The editor shows it beside the value.
 *
 * <p>An angle in {@code "rad"}, or a rate such as {@code "rad/s"}, is shown and typed in degrees.
 * The field and its {@link InRange} stay in radians.
 *
 * @since 1.1.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface MeasuredIn {
  /** The unit's symbol, such as {@code "s"}, {@code "kg"} or {@code "px"}. */
  String value() default "";

  /**
   * In place of {@link #value}, for a unit that varies: a method of the same class that returns it
   * as a {@code String}. It has no parameters, and need not be public.
   */
  String method() default "";
}
