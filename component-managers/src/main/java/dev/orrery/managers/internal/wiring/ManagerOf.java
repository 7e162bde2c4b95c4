package dev.orrery.managers.internal.wiring;

import com.google.inject.BindingAnnotation;
import com.google.inject.Key;
import dev.orrery.world.WorldModule;
import java.lang.annotation.Annotation;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.jspecify.annotations.Nullable;

/**
 * Qualifies the key of one type's manager. Because each type has a key of its own, Guice lets
 * {@code Modules.override} swap its manager, and refuses a second one with both source lines.
 */
@BindingAnnotation
@Retention(RetentionPolicy.RUNTIME)
public @interface ManagerOf {
  Class<?> value();

  /** An instance, whose text completes Guice's "was bound multiple times" error. */
  @SuppressWarnings("BadAnnotationImplementation")
  final class Instance implements ManagerOf {
    private final Class<?> type;

    private Instance(Class<?> type) {
      this.type = type;
    }

    /** The key of a type's manager. */
    public static Key<WorldModule> key(Class<?> type) {
      return Key.get(WorldModule.class, new Instance(type));
    }

    @Override
    public Class<?> value() {
      return type;
    }

    @Override
    public Class<? extends Annotation> annotationType() {
      return ManagerOf.class;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof ManagerOf that && that.value() == type;
    }

    @Override
    public int hashCode() {
      return (127 * "value".hashCode()) ^ type.hashCode();
    }

    @Override
    public String toString() {
      return "[the manager of %s: every component type needs exactly one; remove one of the"
              .formatted(type.getName())
          + " bindings below, or swap it with Modules.override]";
    }
  }
}
