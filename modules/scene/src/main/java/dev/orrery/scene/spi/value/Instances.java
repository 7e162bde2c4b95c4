package dev.orrery.scene.spi.value;

import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisStd;
import org.objenesis.instantiator.ObjectInstantiator;

/** Creates the instances of plain classes whose fields are about to be set. */
public final class Instances {
  private static final ClassValue<Supplier<Object>> CREATORS =
      new ClassValue<>() {
        @Override
        protected Supplier<Object> computeValue(Class<?> type) {
          Constructor<?> constructor = constructorOf(type);
          if (constructor != null) {
            return () -> Reflection.construct(constructor, new Object[0]);
          }
          ObjectInstantiator<?> instantiator = new ObjenesisStd(false).getInstantiatorOf(type);
          return instantiator::newInstance;
        }
      };

  private Instances() {}

  /**
   * Calls the constructor without parameters. If there is none, as in a Kotlin data class, it calls
   * none.
   */
  public static Object create(Class<?> type) {
    return CREATORS.get(type).get();
  }

  /** Returns whether {@link #create} runs the initializers of the fields. */
  public static boolean runsInitializers(Class<?> type) {
    return constructorOf(type) != null;
  }

  private static @Nullable Constructor<?> constructorOf(Class<?> type) {
    return Arrays.stream(type.getDeclaredConstructors())
        .filter(
            constructor -> constructor.getParameterCount() == 0 && constructor.trySetAccessible())
        .findFirst()
        .orElse(null);
  }
}
