package dev.orrery.world.field;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that checks a rule which {@link InRange} cannot state. It throws if the rule is
 * broken, and the editor shows the exception's message as a problem until the value is corrected.
 *
 * <pre>{@code
 * @Validates("upper")
 * void checkLimits() {
 *   if (upper < lower) {
 *     throw new IllegalArgumentException("The upper limit is below the lower. Swap them.");
 *   }
 * }
 * }</pre>
 *
 * <p>The method has no parameters, returns nothing, and need not be public. The editor calls it
 * after edits, when the component may not have started, so it must be quick and change nothing.
 *
 * @since 1.1.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Validates {
  /**
   * The saved field beside which the problem is shown. The method is not called while {@link
   * ShownIf} hides that field, or while the field is outside its range. With no name, the problem
   * belongs to the whole class, and the method is called only while no field has a problem.
   */
  String value() default "";
}
