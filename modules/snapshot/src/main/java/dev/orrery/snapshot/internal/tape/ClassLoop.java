package dev.orrery.snapshot.internal.tape;

import dev.orrery.world.spi.ClassCopies;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * Moves the primitive fields of many instances of one class, which follow each other in the
 * numbers. A null holder has zeros.
 */
interface ClassLoop {
  void read(@Nullable Object[] holders, int count, long[] numbers, int at);

  void write(@Nullable Object[] holders, int count, long[] numbers, int at);

  /**
   * Each class gets its own copy of the loop's code, in which its handles are constants that the
   * JIT inlines.
   */
  static ClassLoop of(PrimitiveFields fields) {
    Object copy = ClassCopies.instantiate(MethodHandles.lookup(), ClassLoopTemplate.class, fields);
    return copy != null
        ? (ClassLoop) copy
        : new ClassLoop() {
          @Override
          public void read(@Nullable Object[] holders, int count, long[] numbers, int at) {
            for (int i = 0; i < count; i++) {
              fields.read(holders[i], numbers, at + i * fields.count);
            }
          }

          @Override
          public void write(@Nullable Object[] holders, int count, long[] numbers, int at) {
            for (int i = 0; i < count; i++) {
              fields.write(holders[i], numbers, at + i * fields.count);
            }
          }
        };
  }
}
