package dev.orrery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.benchmarks.workload.Subject;
import java.util.stream.DoubleStream;

/** Runs subjects and compares what they arrive at. */
public final class Observations {
  /** Not a round number, so that chunks, batches and blocks end part full. */
  public static final int SIZE = 5003;

  private Observations() {}

  public static double[] after(int steps, Subject subject) {
    try (subject) {
      for (int i = 0; i < steps; i++) {
        subject.step();
      }
      DoubleStream.Builder values = DoubleStream.builder();
      subject.observe(values);
      return values.build().sorted().toArray();
    }
  }

  /** Allows for rounding, since frameworks multiply matrices in different orders. */
  public static void assertAgree(String subject, double[] actual, double[] expected) {
    assertThat(actual.length).as("number of values of %s", subject).isEqualTo(expected.length);
    for (int i = 0; i < actual.length; i++) {
      assertThat(actual[i]).as("value %d of %s", i, subject).isCloseTo(expected[i], within(1e-3));
    }
  }
}
