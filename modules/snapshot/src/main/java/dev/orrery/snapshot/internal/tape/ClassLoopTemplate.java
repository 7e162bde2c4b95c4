package dev.orrery.snapshot.internal.tape;

import dev.orrery.scene.spi.value.Reflection;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The code that {@link ClassLoop#of} copies. This class itself is never initialized. */
final class ClassLoopTemplate implements ClassLoop {
  private static final MethodHandle READ = fields().read;
  private static final MethodHandle WRITE = fields().write;
  private static final int STRIDE = fields().count;

  private static PrimitiveFields fields() {
    try {
      return MethodHandles.classData(
          MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, PrimitiveFields.class);
    } catch (IllegalAccessException impossible) {
      throw Reflection.unwrap(impossible);
    }
  }

  @Override
  public void read(@Nullable Object[] holders, int count, long[] numbers, int at) {
    try {
      for (int i = 0; i < count; i++) {
        Object holder = holders[i];
        if (holder != null) {
          READ.invokeExact(holder, numbers, at + i * STRIDE);
        } else {
          Arrays.fill(numbers, at + i * STRIDE, at + (i + 1) * STRIDE, 0);
        }
      }
    } catch (Throwable impossible) {
      throw Reflection.unwrap(impossible);
    }
  }

  @Override
  public void write(@Nullable Object[] holders, int count, long[] numbers, int at) {
    try {
      for (int i = 0; i < count; i++) {
        Object holder = holders[i];
        if (holder != null) {
          WRITE.invokeExact(holder, numbers, at + i * STRIDE);
        }
      }
    } catch (Throwable impossible) {
      throw Reflection.unwrap(impossible);
    }
  }
}
