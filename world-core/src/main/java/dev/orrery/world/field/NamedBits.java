package dev.orrery.world.field;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Shows a whole number as a set of switches, one for each bit: {@code @NamedBits({"fire", "ice"})
 * int immunities}. Give {@link #value} or {@link #method}. With no names, the switches are those of
 * the lowest eight bits.
 *
 * @since 1.1.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface NamedBits {
  /** The names of the bits, from the lowest up. An empty name skips a bit. */
  String[] value() default {};

  /**
   * For names that the scene decides: a method of the same class that returns them as a {@code
   * List<String>}. It has no parameters, and need not be public.
   */
  String method() default "";
}
