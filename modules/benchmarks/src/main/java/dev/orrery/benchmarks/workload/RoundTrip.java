package dev.orrery.benchmarks.workload;

import java.util.function.DoubleConsumer;

/** A subject whose step makes a change and takes it back, so that every step is the same. */
public interface RoundTrip extends Subject {
  void change();

  void changeBack();

  /** Hands out the values that the world holds now. */
  void state(DoubleConsumer values);

  @Override
  default void step() {
    change();
    changeBack();
  }

  /** Looks in the middle of a step too: at its ends, doing nothing would look right. */
  @Override
  default void observe(DoubleConsumer values) {
    change();
    state(values);
    changeBack();
    state(value -> values.accept(-1 - value));
  }
}
