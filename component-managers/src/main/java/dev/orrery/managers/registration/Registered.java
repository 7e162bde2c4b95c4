package dev.orrery.managers.registration;

import dev.orrery.managers.Hook;
import dev.orrery.world.WorldModule;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives every world a module, a hook, a resource, an event channel or a message type.
 *
 * <pre>{@code
 * @Registered final class Gravity extends WorldModule {}
 * @Registered(as = Wind.class) final class GustyWind extends WorldModule implements Wind {}
 * @Registered final class LightCount implements Hook<Light> {}
 * @Registered(Role.RESOURCE) final class Score { int points; }
 * @Registered(Role.EVENT) record Scored(int points) {}
 * }</pre>
 *
 * <p>A {@link WorldModule} and a {@link Hook} are known by their supertypes, and one class may be
 * both. Anything else names its {@link Role}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Registered {
  /** The roles of a class that is neither a module nor a hook. */
  Role[] value() default {};

  /** The interface or superclass by which a module is injected, looked up and overridden. */
  Class<?> as() default Object.class;

  /** Whether a resource is part of snapshots, saved games and checksums. */
  boolean captured() default true;
}
