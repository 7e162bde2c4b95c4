package dev.orrery.managers.registration;

import dev.orrery.managers.Column;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.DataManager;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a record a data component, and generates its {@link DataManager} in the same package.
 *
 * <pre>{@code
 * @DataComponent record Velocity(float x, float y) {}
 *
 * VelocityManager velocities = world.module(VelocityManager.class);   // or inject it
 * velocities.add(id, 3, 0);
 * velocities.setY(id, velocities.getY(id) - 1);
 * float[] x = chunk.write(VelocityManager.X);
 * }</pre>
 *
 * <p>The manager has the constant {@code TYPE}, and for each field a {@link Column} constant, a
 * getter, a getter with a fallback and a setter. These and the {@code set} and {@code add} that
 * take all fields allocate nothing, and so do not run the record's constructor. The column of a
 * field named {@code type} is {@code TYPE_COLUMN}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface DataComponent {
  /** The group whose tables hold the values. A {@link WorldSchema} can choose it instead. */
  String group() default "core";

  /** Whether changes are tracked for each row; see {@link ComponentBinder#trackChanges}. */
  boolean trackChanges() default false;

  /** The simple name of the generated class, if not the record's followed by {@code Manager}. */
  String managerName() default "";
}
