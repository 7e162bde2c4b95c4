package dev.orrery.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.orrery.benchmarks.workload.Subject;
import dev.orrery.benchmarks.workload.Workload;
import java.io.OutputStream;
import java.io.PrintStream;
import org.openjdk.jol.info.GraphStats;

/** Measures with JOL what an object adds to the heap, spare capacity included. */
public final class Footprint {
  public static final int TARGET_BYTES = 64;

  private Footprint() {}

  public static double bytesPerObject(Workload.Entry entry, int size) {
    // JOL can otherwise not look into records and lambdas.
    System.setProperty("jol.magicFieldOffset", "true");
    System.setProperty("jol.skipDynamicAttach", "true");
    System.setProperty("jol.skipHotspotSAAttach", "true");
    // Fills the caches of classes, which would otherwise count as objects.
    withoutOutput(() -> bytes(entry, 1));
    return (double) (bytes(entry, size) - bytes(entry, 1)) / (size - 1);
  }

  // On first use JOL prints that it has no agent, which does not matter here.
  private static void withoutOutput(Runnable action) {
    PrintStream out = System.out;
    PrintStream err = System.err;
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    System.setOut(nowhere);
    System.setErr(nowhere);
    try {
      action.run();
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
  }

  private static long bytes(Workload.Entry entry, int size) {
    try (Subject subject = entry.factory().apply(size)) {
      subject.step();
      return GraphStats.parseInstance(subject).totalSize();
    }
  }
}
