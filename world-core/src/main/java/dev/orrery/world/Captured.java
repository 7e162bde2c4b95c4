package dev.orrery.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field of a {@link WorldModule}, a hook or another {@link WorldScoped} class as part of
 * its world's state, so that snapshots, saved games and checksums include it. Its other fields are
 * neither captured nor restored.
 *
 * <pre>
 * public final class Waves extends WorldModule {
 *   &#64;Captured private int wave;
 *   &#64;Captured private final List&lt;GameObject&gt; attackers = new ArrayList&lt;&gt;();
 * }
 * </pre>
 *
 * <p>The field may have any type that a component's field can be saved with. Components and
 * resources do not need this annotation: all their fields are state unless they are transient or
 * injected. A value that can be computed from other state, such as a cache, is better rebuilt in
 * {@link WorldModule#onRestored}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Captured {}
