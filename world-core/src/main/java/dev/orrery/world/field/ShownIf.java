package dev.orrery.world.field;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Shows a field only while another field of the same class has certain values. While it is not
 * shown, it keeps its value, which is saved but not checked.
 *
 * <pre>{@code
 * @ShownIf(field = "shape", is = {"BOX", "CAPSULE"}) Vector2f size;
 * @ShownIf(field = "limited") float limit;
 * }</pre>
 *
 * @since 1.1.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface ShownIf {
  /** The name of the saved field that decides. It may be inherited. */
  String field();

  /**
   * The values that show this field: names of enum constants, {@code "true"} or {@code "false"},
   * whole numbers, or the text of a string. With none given, every value shows it except false,
   * zero, null and an empty string, array or collection.
   */
  String[] is() default {};
}
