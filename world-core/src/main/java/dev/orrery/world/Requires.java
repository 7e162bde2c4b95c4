package dev.orrery.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists what a component class needs on its object. Adding the component first adds those that the
 * object lacks, with their default values, and what they require in turn.
 *
 * <pre>
 * &#64;Requires({Health.class, Velocity.class})
 * final class Enemy extends Component { ... }
 * </pre>
 *
 * <p>A subclass requires what its superclasses and interfaces do. A subclass of a required class
 * satisfies it. An interface or an abstract class cannot be created, so adding throws unless the
 * object has one already. Your code can still destroy a required component later.
 *
 * @since 1.1.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Requires {
  /** Component classes, their interfaces, and data components. */
  Class<?>[] value();
}
