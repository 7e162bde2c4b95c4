package dev.orrery.world.internal.wiring;

import com.google.inject.ConfigurationException;
import com.google.inject.CreationException;
import com.google.inject.Key;
import com.google.inject.MembersInjector;
import com.google.inject.ScopeAnnotation;
import com.google.inject.Scopes;
import com.google.inject.spi.InstanceBinding;
import com.google.inject.spi.Message;
import dev.orrery.world.internal.components.ComponentClass;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How Guice constructs or injects the components of one class.
 *
 * @param source the binding that makes them, or null if the no-argument constructor does
 * @param isProvided whether that binding is the user's provider, which may return anything
 * @param members injects one that Guice did not construct, or null if there is nothing to inject
 */
record ComponentInjection(
    @Nullable BindingNode source, boolean isProvided, @Nullable MembersInjector<Object> members) {
  private static final String ASSISTED_INJECT = "com.google.inject.assistedinject.";

  /**
   * Returns null if the class does not need Guice, or Guice cannot make it. Each problem continues
   * a sentence that begins with the class's name.
   */
  static @Nullable ComponentInjection plan(
      ConstructionRules guice, Class<?> type, Consumer<String> problems) {
    try {
      BindingNode source = findSource(guice, type, problems);
      check(type, source, problems);
      boolean injected = ComponentClass.of(type).hasInjectedMembers || guice.hasTypeListener(type);
      if (source == null && !injected) {
        return null;
      }
      @SuppressWarnings("unchecked") // It is given only instances of this class.
      MembersInjector<Object> members =
          injected ? (MembersInjector<Object>) guice.injector.getMembersInjector(type) : null;
      return new ComponentInjection(
          source, source != null && source.constructedClass() == null, members);
    } catch (ConfigurationException missing) {
      report(missing.getErrorMessages(), problems);
    } catch (CreationException missing) {
      report(missing.getErrorMessages(), problems);
    }
    return null;
  }

  private static void report(Collection<Message> errors, Consumer<String> problems) {
    errors.forEach(error -> problems.accept("cannot be injected: " + error.getMessage()));
  }

  private static @Nullable BindingNode findSource(
      ConstructionRules guice, Class<?> type, Consumer<String> problems) {
    if (guice.isBound(type)) {
      return BindingNode.of(guice.injector, Key.get(type));
    }
    if (!ConstructionRules.namesItsBinding(type) && !needsConstructing(guice, type, problems)) {
      return null;
    }
    try {
      return BindingNode.of(guice.injector, Key.get(type));
    } catch (ConfigurationException notJustInTime) {
      // The injector is strict, or the constructor private. Any other mistake shows again here.
      return guice.bind(
          type,
          ConstructionRules.namesItsBinding(type) ? null : ConstructionRules.constructorOf(type));
    }
  }

  private static boolean needsConstructing(
      ConstructionRules guice, Class<?> type, Consumer<String> problems) {
    Constructor<?> constructor = ConstructionRules.constructorOf(type);
    if (constructor == null) {
      return false;
    }
    if (Stream.of(constructor.getParameterAnnotations())
        .flatMap(Stream::of)
        .anyMatch(each -> isNamed(each, "Assisted"))) {
      problems.accept(
          "has @Assisted parameters, but add(), scenes and restores call its @Inject constructor"
              + " with no arguments of yours. Set those fields after add(). Or mark the"
              + " constructor @AssistedInject, and pass what your factory makes to add().");
      return false;
    }
    boolean intercepted = guice.isIntercepted(type);
    if (intercepted
        && (Modifier.isFinal(type.getModifiers())
            || Modifier.isPrivate(constructor.getModifiers()))) {
      problems.accept(
          "matches an interceptor, which Guice applies through a subclass. Remove final from the"
              + " class and private from its constructor, or narrow the matcher.");
      return false;
    }
    ComponentClass reflection = ComponentClass.of(type);
    return intercepted
        || reflection.hasInjectedConstructor
        || guice.hasTypeListener(type)
        || (reflection.hasInjectedMembers && guice.hasProvisionListeners());
  }

  private static void check(
      Class<?> type, @Nullable BindingNode source, Consumer<String> problems) {
    Class<?> constructed = source == null ? null : source.constructedClass();
    if (source != null && source.target().binding() instanceof InstanceBinding) {
      problems.accept(
          "is bound to an instance, but each add() needs a new one. Use @Provides, or qualify"
              + " the binding, as with @Named.");
    } else if (hasScope(type, source)) {
      problems.accept("has a scope, but each add() needs a new one. Remove the scope.");
    } else if (constructed != null && constructed != type) {
      problems.accept(
          "is bound to %s, but a subclass is a component type of its own. Remove that binding,"
                  .formatted(constructed.getName())
              + " give the subclass a manager, and add the subclass.");
    }
  }

  private static boolean hasScope(Class<?> type, @Nullable BindingNode source) {
    return Stream.of(type.getAnnotations())
            .map(Annotation::annotationType)
            .anyMatch(
                each ->
                    each.isAnnotationPresent(ScopeAnnotation.class)
                        || each.isAnnotationPresent(jakarta.inject.Scope.class))
        || (source != null
            && source.chain().stream().anyMatch(node -> !node.scope().equals(Scopes.NO_SCOPE)));
  }

  /** Whether a factory of AssistedInject makes the class. */
  static boolean isAssisted(Class<?> type) {
    return Stream.of(type.getDeclaredConstructors())
        .flatMap(constructor -> Stream.of(constructor.getAnnotations()))
        .anyMatch(each -> isNamed(each, "AssistedInject"));
  }

  private static boolean isNamed(Annotation annotation, String name) {
    return annotation.annotationType().getName().equals(ASSISTED_INJECT + name);
  }
}
