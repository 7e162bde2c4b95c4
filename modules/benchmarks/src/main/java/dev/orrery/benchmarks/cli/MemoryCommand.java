package dev.orrery.benchmarks.cli;

import dev.orrery.benchmarks.Catalog;
import dev.orrery.benchmarks.Footprint;
import dev.orrery.benchmarks.workload.Workload;
import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "memory",
    description = "Prints the heap bytes of an object with two components of two floats each.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class MemoryCommand implements Runnable {
  @Spec CommandSpec spec;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The number of objects. Default: ${DEFAULT-VALUE}.")
  int size = Workload.DEFAULT_SIZE;

  @Option(
      names = "--workload",
      paramLabel = "NAME",
      description = "The workload whose subjects are measured. Default: ${DEFAULT-VALUE}.")
  String workload = "move";

  @Override
  public void run() {
    Jmh.checkSize(size);
    PrintWriter out = spec.commandLine().getOut();
    for (Workload.Entry entry : Catalog.find(workload).entries()) {
      double bytes = Footprint.bytesPerObject(entry, size);
      out.printf(Locale.ROOT, "%-14s %6.1f bytes an object", entry.name(), bytes);
      if (workload.equals("move")
          && entry.name().equals("orrery")
          && size == Workload.DEFAULT_SIZE) {
        out.printf(
            " (target: at most %d, %s)",
            Footprint.TARGET_BYTES, bytes <= Footprint.TARGET_BYTES ? "met" : "MISSED");
      }
      out.println();
    }
  }
}
