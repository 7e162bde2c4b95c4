package dev.orrery.world.internal.components;

import dev.orrery.world.spi.ClassCopies;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/** Calls a constructor or a message handler of a component class. */
public abstract class Invoker {
  private static final MethodType TYPE = MethodType.genericMethodType(2);

  /** A constructor ignores the arguments, and a handler's result means nothing. */
  public abstract @Nullable Object invoke(@Nullable Object component, @Nullable Object message)
      throws Throwable;

  static Invoker of(MethodHandle target) {
    MethodHandle adapted =
        target.type().parameterCount() == 0
            ? MethodHandles.dropArguments(target, 0, Object.class, Object.class)
            : target;
    MethodHandle generic = adapted.asFixedArity().asType(TYPE);
    Object copy = ClassCopies.instantiate(MethodHandles.lookup(), InvokerTemplate.class, generic);
    return copy != null
        ? (Invoker) copy
        : new Invoker() {
          @Override
          public @Nullable Object invoke(@Nullable Object component, @Nullable Object message)
              throws Throwable {
            return generic.invokeExact(component, message);
          }
        };
  }
}
