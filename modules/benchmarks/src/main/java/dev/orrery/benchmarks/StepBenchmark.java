package dev.orrery.benchmarks;

import dev.orrery.benchmarks.workload.Subject;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * Times the steps of one subject. Each subject gets JVMs of its own, so that none sees the type
 * profiles or the garbage of another.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class StepBenchmark {
  /** The subject under measurement. JMH reports the public field beside the time. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Trial {
    private static final long SLOW_STEP_NANOS = 30_000_000;

    public long bytes;

    @Param("move")
    String workload;

    @Param("orrery")
    String subject;

    @Param("100000")
    int size;

    private Subject built;
    private long counted;
    private boolean slow;

    @Setup
    public void build() {
      built = Catalog.find(workload).entry(subject).factory().apply(size);
      Heap.age();
    }

    // Kept whole, so that the count of bytes below runs the very code that is timed.
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    void step() {
      built.step();
    }

    /**
     * Counts the bytes of one extra, untimed step. JMH's own profiler includes the harness's
     * garbage, and so never says 0.
     */
    @TearDown(Level.Iteration)
    public void countBytes(IterationParams iteration) {
      // A slow subject is counted once, or the extra steps would double the time of its run.
      if (iteration.getType() == IterationType.MEASUREMENT && !slow) {
        counted = Heap.bytesAllocatedBy(this::extraStep);
      }
      bytes = counted;
    }

    private void extraStep() {
      long start = System.nanoTime();
      step();
      slow = System.nanoTime() - start > SLOW_STEP_NANOS;
    }

    @TearDown
    public void close() {
      built.close();
    }
  }

  @Benchmark
  public void step(Trial trial) {
    trial.step();
  }
}
