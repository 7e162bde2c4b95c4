package dev.orrery.world.spi;

/**
 * Finds the class that the user wrote. Guice intercepts methods through a generated subclass, whose
 * name differs in every process, so {@code getClass()} must not name, save or compare a component,
 * a module or a resource.
 */
public final class UserClass {
  private static final ClassValue<Boolean> IS_GENERATED =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return type.getName().contains("$$EnhancerByGuice$$");
        }
      };

  private UserClass() {}

  /** The class of an instance, or the superclass if Guice generated that class. */
  public static Class<?> of(Object instance) {
    return behind(instance.getClass());
  }

  /** The class itself, or its superclass if Guice generated it. */
  public static Class<?> behind(Class<?> type) {
    return IS_GENERATED.get(type) ? type.getSuperclass() : type;
  }

  /** Whether {@link #of} would give this class. Quick enough for a loop. */
  public static boolean is(Object instance, Class<?> type) {
    return instance.getClass() == type || (type.isInstance(instance) && of(instance) == type);
  }
}
