package dev.orrery.world.internal.components;

import com.google.inject.Inject;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.spi.Callback;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The constructor, handlers and overridden callbacks of one component class, found by reflection.
 * Immutable, and shared by all worlds.
 */
public final class ComponentClass {
  private static final ClassValue<ComponentClass> CACHE =
      new ClassValue<>() {
        @Override
        protected ComponentClass computeValue(Class<?> type) {
          return new ComponentClass(type);
        }
      };

  /** A message handler, which is invoked with the component and the message. */
  public record Handler(Class<?> messageType, Invoker method, String name) {}

  public final List<String> problems = new ArrayList<>();
  private final List<Handler> handlers;

  /** The no-argument constructor, if there is one. */
  public final @Nullable Invoker constructor;

  public final boolean hasInjectedConstructor;
  public final boolean hasInjectedMembers;
  private final Set<String> overridden = new HashSet<>();

  public static ComponentClass of(Class<?> type) {
    return CACHE.get(type);
  }

  private ComponentClass(Class<?> type) {
    List<Handler> found = new ArrayList<>();
    Set<String> inherited = new HashSet<>();
    Deque<Class<?>> hierarchy = new ArrayDeque<>();
    for (Class<?> at = type; at != Component.class; at = at.getSuperclass()) {
      hierarchy.addFirst(at);
    }
    boolean injected = false;
    List<Method> methods = new ArrayList<>();
    for (Class<?> at : hierarchy) {
      injected |= Stream.of(at.getDeclaredFields()).anyMatch(ComponentClass::isInjected);
      methods.addAll(sorted(at.getDeclaredMethods()));
    }
    sorted(type.getMethods()).stream()
        .filter(method -> method.getDeclaringClass().isInterface())
        .forEach(methods::add);
    for (Method method : methods) {
      injected |= isInjected(method);
      if (method.getParameterCount() == 0) {
        overridden.add(method.getName());
      }
      if (method.isAnnotationPresent(OnMessage.class) && !method.isBridge()) {
        addHandler(method, inherited, found);
      }
    }
    handlers = List.copyOf(found);
    hasInjectedMembers = injected;
    hasInjectedConstructor = hasInjectedConstructor(type);
    constructor = findConstructor(type);
  }

  private static boolean hasInjectedConstructor(Class<?> type) {
    return Stream.of(type.getDeclaredConstructors()).anyMatch(ComponentClass::isInjected);
  }

  boolean overrides(Callback callback) {
    return overridden.contains(callback.method());
  }

  /** The handlers that take a message of this class, in the order in which they are called. */
  public List<Handler> handlersOf(Class<?> message) {
    return handlers.stream()
        .filter(handler -> handler.messageType().isAssignableFrom(message))
        .toList();
  }

  private static List<Method> sorted(Method[] methods) {
    return Stream.of(methods).sorted(Comparator.comparing(ComponentClass::signature)).toList();
  }

  private static String signature(Method method) {
    return method.getName() + Arrays.toString(method.getParameterTypes());
  }

  /** Whether a member has either of the two {@code @Inject} annotations. */
  public static boolean isInjected(AnnotatedElement member) {
    return member.isAnnotationPresent(Inject.class)
        || member.isAnnotationPresent(jakarta.inject.Inject.class);
  }

  private void addHandler(Method method, Set<String> inherited, List<Handler> found) {
    String name = method.getDeclaringClass().getName() + "." + method.getName();
    if (Modifier.isStatic(method.getModifiers())
        || method.getParameterCount() != 1
        || method.getParameterTypes()[0].isPrimitive()) {
      problems.add(
          name
              + " cannot be an @OnMessage handler. A handler is an instance method with exactly"
              + " one parameter, the message object. Change it, or remove the annotation.");
      return;
    }
    // The handle of the overridden method dispatches to its override already.
    if (!Modifier.isPrivate(method.getModifiers()) && !inherited.add(signature(method))) {
      return;
    }
    try {
      method.setAccessible(true);
      Invoker handle = Invoker.of(MethodHandles.lookup().unreflect(method));
      Class<?> messageType = method.getParameterTypes()[0];
      String label = "handler " + method.getName() + "(" + messageType.getSimpleName() + ")";
      found.add(new Handler(messageType, handle, label));
    } catch (IllegalAccessException | InaccessibleObjectException closed) {
      problems.add(notOpen(method.getDeclaringClass()));
    }
  }

  private @Nullable Invoker findConstructor(Class<?> type) {
    try {
      Constructor<?> plain = type.getDeclaredConstructor();
      plain.setAccessible(true);
      return Invoker.of(MethodHandles.lookup().unreflectConstructor(plain));
    } catch (NoSuchMethodException none) {
      return null;
    } catch (IllegalAccessException | InaccessibleObjectException closed) {
      problems.add(notOpen(type));
      return null;
    }
  }

  private static String notOpen(Class<?> type) {
    return "Orrery cannot access %s. Add \"opens %s;\" to your module-info.java."
        .formatted(type.getName(), type.getPackageName());
  }
}
