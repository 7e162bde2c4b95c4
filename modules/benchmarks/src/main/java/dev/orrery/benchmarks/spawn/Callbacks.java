package dev.orrery.benchmarks.spawn;

import java.util.function.DoubleConsumer;

/** The work of a component's opening and closing callbacks: to be counted. */
final class Callbacks {
  private long opened;
  private long closed;

  void opened() {
    opened++;
  }

  void closed() {
    closed++;
  }

  void observe(DoubleConsumer values) {
    values.accept((double) opened);
    values.accept((double) closed);
  }
}
