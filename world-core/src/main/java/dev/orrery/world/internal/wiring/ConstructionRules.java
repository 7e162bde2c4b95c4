package dev.orrery.world.internal.wiring;

import com.google.common.reflect.TypeToken;
import com.google.inject.BindingAnnotation;
import com.google.inject.ImplementedBy;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.ProvidedBy;
import com.google.inject.Scopes;
import com.google.inject.TypeLiteral;
import com.google.inject.binder.LinkedBindingBuilder;
import com.google.inject.binder.ScopedBindingBuilder;
import com.google.inject.spi.Element;
import com.google.inject.spi.InterceptorBinding;
import com.google.inject.spi.ProvisionListenerBinding;
import com.google.inject.spi.TypeListenerBinding;
import dev.orrery.world.internal.components.ComponentClass;
import jakarta.inject.Provider;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a component or resource class needs Guice to construct it, and makes the binding
 * if so. All others are constructed directly, which is faster.
 */
final class ConstructionRules {
  @BindingAnnotation
  @Retention(RetentionPolicy.RUNTIME)
  @interface Constructed {}

  private static final int NOT_INTERCEPTED = Modifier.STATIC | Modifier.PRIVATE | Modifier.FINAL;

  final Injector injector;

  // Of the injector and its parents.
  private final List<Element> elements;

  ConstructionRules(Injector injector) {
    this.injector = injector;
    elements =
        hierarchy()
            .flatMap(each -> each.getElements().stream())
            .filter(
                element ->
                    element instanceof InterceptorBinding
                        || element instanceof TypeListenerBinding
                        || element instanceof ProvisionListenerBinding)
            .toList();
  }

  private Stream<Injector> hierarchy() {
    return Stream.iterate(injector, Objects::nonNull, Injector::getParent);
  }

  private <E> Stream<E> all(Class<E> kind) {
    return elements.stream().filter(kind::isInstance).map(kind::cast);
  }

  /** Whether a Guice module binds the class. A just-in-time binding does not count. */
  boolean isBound(Class<?> type) {
    return hierarchy().anyMatch(each -> each.getBindings().containsKey(Key.get(type)));
  }

  boolean hasProvisionListeners() {
    return all(ProvisionListenerBinding.class)
        .flatMap(binding -> binding.getListeners().stream())
        .anyMatch(listener -> !(listener instanceof WorldScope.SingletonGuard));
  }

  boolean hasTypeListener(Class<?> type) {
    return all(TypeListenerBinding.class)
        .anyMatch(binding -> binding.getTypeMatcher().matches(TypeLiteral.get(type)));
  }

  boolean isIntercepted(Class<?> type) {
    return all(InterceptorBinding.class)
        .filter(binding -> binding.getClassMatcher().matches(type))
        .anyMatch(
            binding ->
                TypeToken.of(type).getTypes().rawTypes().stream()
                    .flatMap(each -> Stream.of(each.getDeclaredMethods()))
                    .filter(method -> (method.getModifiers() & NOT_INTERCEPTED) == 0)
                    .anyMatch(binding.getMethodMatcher()::matches));
  }

  static boolean namesItsBinding(Class<?> type) {
    return type.isAnnotationPresent(ProvidedBy.class)
        || type.isAnnotationPresent(ImplementedBy.class);
  }

  /** The {@code @Inject} constructor, or else the one without arguments, or else null. */
  static @Nullable Constructor<?> constructorOf(Class<?> type) {
    if (Modifier.isAbstract(type.getModifiers())) {
      return null;
    }
    List<Constructor<?>> all = List.of(type.getDeclaredConstructors());
    return all.stream()
        .filter(ComponentClass::isInjected)
        .findFirst()
        .or(() -> all.stream().filter(each -> each.getParameterCount() == 0).findFirst())
        .orElse(null);
  }

  /**
   * An unscoped binding to the constructor, or else to what the class's annotation names. It is
   * explicit, so that a strict injector allows it, and has a key of its own in a child injector.
   *
   * @throws com.google.inject.CreationException if Guice cannot make the class
   */
  <T> BindingNode bind(Class<T> type, @Nullable Constructor<?> constructor) {
    Key<T> key = Key.get(type, Constructed.class);
    Injector child =
        injector.createChildInjector(
            binder ->
                link(binder.withSource(type).bind(key), type, constructor).in(Scopes.NO_SCOPE));
    return BindingNode.of(child, key);
  }

  @SuppressWarnings("unchecked") // Guice checks what an annotation names, as the instance is made.
  private static <T> ScopedBindingBuilder link(
      LinkedBindingBuilder<T> binding, Class<T> type, @Nullable Constructor<?> constructor) {
    if (constructor != null) {
      return binding.toConstructor((Constructor<T>) constructor);
    }
    ProvidedBy provided = type.getAnnotation(ProvidedBy.class);
    return provided != null
        ? binding.toProvider((Class<? extends Provider<T>>) provided.value())
        : binding.to(type.getAnnotation(ImplementedBy.class).value().asSubclass(type));
  }
}
