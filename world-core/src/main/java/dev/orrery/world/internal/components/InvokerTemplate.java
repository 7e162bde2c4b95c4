package dev.orrery.world.internal.components;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * Each {@link Invoker} is a copy of this class, in which the handle is a constant that the JIT
 * inlines.
 */
final class InvokerTemplate extends Invoker {
  private static final MethodHandle TARGET = target();

  private static MethodHandle target() {
    try {
      return MethodHandles.classData(
          MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, MethodHandle.class);
    } catch (IllegalAccessException impossible) {
      throw new LinkageError("A class cannot read its own data", impossible);
    }
  }

  @Override
  public @Nullable Object invoke(@Nullable Object component, @Nullable Object message)
      throws Throwable {
    return TARGET.invokeExact(component, message);
  }
}
