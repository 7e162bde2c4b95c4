package dev.orrery.world;

import com.google.inject.ScopeAnnotation;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The Guice scope of which each world has its own instance. Modules, managers and resources are in
 * it already; put it on a helper class that several of them share.
 *
 * <pre>
 * &#64;WorldScoped final class PathCache { &#64;Inject PathCache(World world) { ... } }
 * </pre>
 *
 * <p>If a singleton or a {@code Provider} depends on something in this scope, creating the injector
 * fails, since one world's instance could end up in another.
 */
@Documented
@ScopeAnnotation
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface WorldScoped {}
