package dev.orrery.world.internal.wiring;

import com.google.inject.Binding;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Provider;
import java.lang.reflect.Constructor;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a resource that the world's builder was not given. */
public final class ResourceProvider<R> implements Provider<R> {
  final Class<R> type;
  @Inject @Nullable Injector injector;

  public ResourceProvider(Class<R> type) {
    this.type = type;
  }

  public static <R> Key<R> initialKey(Class<R> type) {
    return Key.get(type, CoreBindings.Initial.class);
  }

  @Override
  public R get() {
    Binding<R> initial = Objects.requireNonNull(injector).getExistingBinding(initialKey(type));
    if (initial != null) {
      return initial.getProvider().get();
    }
    try {
      Constructor<R> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException none) {
      throw new IllegalStateException(
          ("The resource %s has no value: it has no no-argument constructor, and none was given."
                  + " Call worlds.builder(mode).resource(%s.class, value), or bind one with"
                  + " resource(%<s.class).initially().")
              .formatted(type.getName(), type.getSimpleName()));
    } catch (ReflectiveOperationException failed) {
      throw new IllegalStateException("Could not construct the resource " + type.getName(), failed);
    }
  }

  // Guice accepts a second binding of a key only if its provider is equal.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ResourceProvider<?> provider && provider.type == type;
  }

  @Override
  public int hashCode() {
    return type.hashCode();
  }
}
