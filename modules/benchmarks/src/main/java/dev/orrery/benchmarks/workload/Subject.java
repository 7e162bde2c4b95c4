package dev.orrery.benchmarks.workload;

import java.util.function.DoubleConsumer;

/**
 * One framework doing one workload. The constructor builds the world, untimed; {@link #step} is
 * what is timed.
 */
public interface Subject extends AutoCloseable {
  /** The length of a step. A power of two, so that sums of it are exact. */
  float DT = 1 / 64f;

  /** Does the workload once for all objects. */
  void step();

  /** Hands out, in any order, values that must agree with those of the other subjects. */
  void observe(DoubleConsumer values);

  @Override
  default void close() {}
}
