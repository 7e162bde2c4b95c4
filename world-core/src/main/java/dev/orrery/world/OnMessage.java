package dev.orrery.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component's method as the handler of its one parameter's type and all subtypes.
 *
 * <pre>
 * &#64;OnMessage void on(Damage damage) { health -= damage.amount(); }
 * </pre>
 *
 * <p>Handlers may be private and are inherited. If several of one component match, all are called:
 * a superclass's first, then by method name and parameter type name.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OnMessage {}
