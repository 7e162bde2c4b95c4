package dev.orrery.snapshot.internal.tape;

import dev.orrery.world.spi.ClassCopies;
import java.lang.invoke.MethodHandles;

/**
 * Moves the primitive fields of many instances of one class, which follow each other in the
 * numbers.
 */
interface ClassLoop {
  void read(Object[] holders, int count, long[] numbers, int at);

  void write(Object[] holders, int count, long[] numbers, int at);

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
          public void read(Object[] holders, int count, long[] numbers, int at) {
            for (int i = 0; i < count; i++) {
              fields.read(holders[i], numbers, at + i * fields.count);
            }
          }

          @Override
          public void write(Object[] holders, int count, long[] numbers, int at) {
            for (int i = 0; i < count; i++) {
              fields.write(holders[i], numbers, at + i * fields.count);
            }
          }
        };
  }
}
