package dev.orrery.benchmarks.lookup;

import dev.orrery.benchmarks.workload.Subject;
import java.util.function.DoubleConsumer;

/** Keeps a running total of what was read, so that the JIT cannot drop the reads. */
abstract class Lookup implements Subject {
  private double total;

  abstract float sumOfX();

  @Override
  public final void step() {
    total += sumOfX();
  }

  @Override
  public final void observe(DoubleConsumer values) {
    values.accept(total);
  }
}
