package dev.orrery.world.internal.wiring;

import com.google.common.base.Suppliers;
import com.google.inject.ConfigurationException;
import com.google.inject.CreationException;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.spi.InjectionPoint;
import dev.orrery.world.internal.components.ComponentClass;
import java.lang.reflect.Constructor;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a resource that the world's builder was not given. */
public final class ResourceProvider<R> implements Provider<R> {
  private final Class<R> type;
  private final Supplier<Optional<BindingNode>> source = Suppliers.memoize(this::findSource);
  private @Nullable Injector injector;

  public ResourceProvider(Class<R> type) {
    this.type = type;
  }

  @Inject
  void setInjector(Injector injector) {
    this.injector = injector;
  }

  public static <R> Key<R> initialKey(Class<R> type) {
    return Key.get(type, CoreBindings.Initial.class);
  }

  /** The binding that gives the value, or null if there is none that Guice can use. */
  @Nullable BindingNode source(Injector asking) {
    // Static injection can ask for the WorldFactory before Guice has injected this provider.
    injector = Objects.requireNonNullElse(injector, asking);
    try {
      return source.get().orElse(null);
    } catch (CreationException | ConfigurationException unusable) {
      // Not an error yet, since every world may be given its value. If not, get() reports it.
      return null;
    }
  }

  private Optional<BindingNode> findSource() {
    Injector guice = Objects.requireNonNull(injector);
    if (guice.getExistingBinding(initialKey(type)) != null) {
      return Optional.of(BindingNode.of(guice, initialKey(type)));
    }
    ConstructionRules rules = new ConstructionRules(guice);
    Constructor<?> constructor = ConstructionRules.constructorOf(type);
    // As with any explicit binding, a constructor comes before @ProvidedBy and @ImplementedBy.
    boolean needsGuice =
        constructor == null
            ? ConstructionRules.namesItsBinding(type)
            : ComponentClass.isInjected(constructor)
                || !InjectionPoint.forInstanceMethodsAndFields(type).isEmpty()
                || rules.isIntercepted(type)
                || rules.hasTypeListener(type);
    return needsGuice ? Optional.of(rules.bind(type, constructor)) : Optional.empty();
  }

  @Override
  public R get() {
    Optional<BindingNode> bound = source.get();
    if (bound.isPresent()) {
      return type.cast(bound.get().binding().getProvider().get());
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
