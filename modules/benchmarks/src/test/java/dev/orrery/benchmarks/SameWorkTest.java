package dev.orrery.benchmarks;

import static dev.orrery.benchmarks.Observations.SIZE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.benchmarks.workload.RoundTrip;
import dev.orrery.benchmarks.workload.Subject;
import dev.orrery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SameWorkTest {
  /** Enough for a timer to ring a second time. */
  private static final int STEPS = 55;

  /** These do less on purpose. TreeTest and SwarmTest check them. */
  private static final List<String> PARTIAL =
      List.of("orrery-1-percent", "orrery-queries", "orrery-queries-tenth");

  static Stream<String> workloads() {
    return Catalog.all().stream().map(Workload::name);
  }

  /** No two physics engines agree closely, so PileTest checks those. */
  static Stream<String> exactWorkloads() {
    return workloads().filter(name -> !name.equals("physics"));
  }

  @ParameterizedTest
  @MethodSource("exactWorkloads")
  void allSubjectsReachTheSameResult(String name) {
    Workload workload = Catalog.find(name);
    double[] expected = observe(workload, "orrery", STEPS);

    assertThat(expected).isNotEmpty();
    for (Workload.Entry entry : workload.entries()) {
      if (!PARTIAL.contains(entry.name())) {
        Observations.assertAgree(entry.name(), observe(workload, entry.name(), STEPS), expected);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("workloads")
  void aStepDoesSomething(String name) {
    Workload workload = Catalog.find(name);
    try (Subject subject = workload.entry("orrery").factory().apply(workload.sizeFor(SIZE))) {
      if (subject instanceof RoundTrip trip) {
        List<Double> before = seen(trip::state);
        trip.change();
        assertThat(seen(trip::state)).isNotEqualTo(before);
      } else {
        subject.step();
        List<Double> before = seen(subject::observe);
        subject.step();
        assertThat(seen(subject::observe)).isNotEqualTo(before);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("workloads")
  void targetsNameOnlySubjectsOfTheirWorkload(String name) {
    Workload workload = Catalog.find(name);
    List<String> subjects = workload.entries().stream().map(Workload.Entry::name).toList();

    assertThat(workload.targets())
        .allSatisfy(
            target ->
                assertThat(subjects)
                    .contains(target.subject())
                    .filteredOn(target.baselines()::contains)
                    .hasSameSizeAs(target.baselines()));
  }

  private static double[] observe(Workload workload, String subject, int steps) {
    return Observations.after(
        steps, workload.entry(subject).factory().apply(workload.sizeFor(SIZE)));
  }

  private static List<Double> seen(Consumer<DoubleConsumer> source) {
    List<Double> values = new ArrayList<>();
    source.accept(values::add);
    return values.stream().sorted().toList();
  }
}
