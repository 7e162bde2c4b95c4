package dev.orrery.editor.internal.reload;

import com.google.inject.Module;
import dev.orrery.managers.registration.DiscoveryModule;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Creates a project's modules again from the classes of a new build. */
public final class NewModules {
  /** The way out for a project whose modules cannot be created again. */
  public static final String ADVICE =
      " Make the project in a class that implements Supplier<Project>, and pass that class to"
          + " Project.from.";

  private NewModules() {}

  /**
   * Returns a module of the new build, or the same one if it is a library's.
   *
   * @throws ReloadException if the module holds something that a new one would lack
   */
  public static Module of(Module module, BuildLoader loader) {
    Class<?> type = module.getClass();
    if (module instanceof DiscoveryModule discovery) {
      return new DiscoveryModule(loader).under(packageOf(discovery));
    } else if (!loader.isOutdated(type)) {
      return module;
    } else if (type.isHidden()) {
      throw new ReloadException(
          "A module in %s is a lambda, which cannot be created again.%s"
              .formatted(type.getNestHost().getName(), ADVICE),
          null);
    }
    boolean takesArguments =
        Arrays.stream(type.getDeclaredConstructors()).anyMatch(c -> c.getParameterCount() > 0);
    for (Class<?> at = type; loader.isOutdated(at); at = at.getSuperclass()) {
      for (Field field : at.getDeclaredFields()) {
        int modifiers = field.getModifiers();
        if (!Modifier.isStatic(modifiers) && (takesArguments || !Modifier.isFinal(modifiers))) {
          throw new ReloadException(
              "The module %s has the field %s, whose value a new instance would lack.%s"
                  .formatted(type.getName(), field.getName(), ADVICE),
              null);
        }
      }
    }
    return (Module) instantiate(type.getName(), loader);
  }

  /**
   * Calls a class's constructor without parameters.
   *
   * @throws ReloadException if there is none, or it throws
   */
  public static Object instantiate(String className, ClassLoader loader) {
    try {
      Constructor<?> constructor = Class.forName(className, true, loader).getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (ClassNotFoundException gone) {
      throw new ReloadException(
          "The class %s is missing.%s If it was renamed, restart the editor."
              .formatted(className, Build.UNFINISHED),
          gone);
    } catch (InvocationTargetException thrown) {
      throw new ReloadException(
          "The constructor of " + className + " threw " + thrown.getCause(), thrown.getCause());
    } catch (ReflectiveOperationException unusable) {
      throw new ReloadException(
          className + " needs a constructor without parameters. Give it one.", unusable);
    }
  }

  /** It has no getter, since nothing else needs to know. */
  private static String packageOf(DiscoveryModule module) {
    try {
      Field root = DiscoveryModule.class.getDeclaredField("root");
      root.setAccessible(true);
      return (String) root.get(module);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("DiscoveryModule has no field named root.", e);
    }
  }
}
