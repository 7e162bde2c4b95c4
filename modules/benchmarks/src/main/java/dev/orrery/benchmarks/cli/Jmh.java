package dev.orrery.benchmarks.cli;

import dev.orrery.benchmarks.StepBenchmark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one subject under JMH. */
final class Jmh {
  /** These only silence JDK 25's warnings about libraries that use Unsafe. */
  static final Map<String, String> PROPERTIES =
      Map.of("guice_bytecode_gen_option", "DISABLED", "joml.nounsafe", "true");

  private static final int SMALLEST_SIZE = 1000;

  /** A time, and the bytes that the median step allocates. */
  record Measurement(double nsPerStep, double error, long bytesPerStep) {}

  private Jmh() {}

  static void checkSize(int size) {
    if (size < SMALLEST_SIZE) {
      throw new IllegalArgumentException(
          "Size " + size + " is too small to measure. Give at least " + SMALLEST_SIZE + ".");
    }
  }

  static ChainedOptionsBuilder options(String workload, String subject, int size) {
    // A fixed young generation, which Heap.age() touches: no subject pays for first-use page
    // faults.
    String heap = (512 + size / 500) + "m";
    String young = (128 + size / 5000) + "m";
    List<String> flags = new ArrayList<>(List.of("-Xms" + heap, "-Xmx" + heap, "-Xmn" + young));
    PROPERTIES.forEach((name, value) -> flags.add("-D" + name + "=" + value));
    return new OptionsBuilder()
        .include(StepBenchmark.class.getName())
        .param("workload", workload)
        .param("subject", subject)
        .param("size", Integer.toString(size))
        .jvmArgsPrepend(flags.toArray(String[]::new))
        .syncIterations(false)
        .shouldFailOnError(true);
  }

  /** Runs one of the effort's JVMs. */
  static RunResult fork(String workload, String subject, int size, Effort effort)
      throws RunnerException {
    ChainedOptionsBuilder options =
        options(workload, subject, size)
            .forks(1)
            .warmupIterations(effort.warmUps())
            .warmupTime(TimeValue.milliseconds(effort.warmUpMillis()))
            .measurementIterations(effort.iterations())
            .measurementTime(TimeValue.milliseconds(effort.iterationMillis()))
            .verbosity(VerboseMode.SILENT);
    return new Runner(options.build()).runSingle();
  }

  /** Pools the iterations of one subject's runs, as JMH pools those of its forks. */
  static Measurement measurementOf(List<RunResult> runs) {
    RunResult all =
        new RunResult(
            runs.get(0).getParams(),
            runs.stream().flatMap(run -> run.getBenchmarkResults().stream()).toList());
    return new Measurement(
        all.getPrimaryResult().getScore(),
        all.getPrimaryResult().getScoreError(),
        (long)
            Objects.requireNonNull(all.getSecondaryResults().get("bytes"))
                .getStatistics()
                .getPercentile(50));
  }
}
