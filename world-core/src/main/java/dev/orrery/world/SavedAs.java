package dev.orrery.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a component, message, event or resource type the name that files use for it, so that the
 * class can be renamed or moved freely: {@code @SavedAs("Door")}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface SavedAs {
  /** The name in files. */
  String value();
}
