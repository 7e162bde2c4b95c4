package dev.orrery.benchmarks.cli;

import com.google.errorprone.annotations.FormatMethod;
import dev.orrery.benchmarks.Catalog;
import dev.orrery.benchmarks.report.Figures;
import dev.orrery.benchmarks.report.Result;
import dev.orrery.benchmarks.report.Results;
import dev.orrery.benchmarks.report.Verdict;
import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "compare",
    sortOptions = false,
    description = "Times Orrery and its peers, and prints the ratios and targets.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompareCommand implements Callable<Integer> {
  private static final List<Integer> ALL_SIZES = List.of(10_000, Workload.DEFAULT_SIZE, 1_000_000);

  @Spec CommandSpec spec;

  @Option(
      names = "--quick",
      description = "A rough look: one short fork, only at the size where targets are judged.")
  boolean quick;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Also writes the results to this file.")
  @Nullable Path csv;

  @Option(
      names = "--sizes",
      paramLabel = "N",
      split = ",",
      description = "Numbers of objects. Default: 10000,100000,1000000.")
  List<Integer> sizes = new ArrayList<>();

  @Option(
      names = "--forks",
      paramLabel = "N",
      description =
          "JVMs for each subject; more give steadier figures. Default: 4 at the size where targets"
              + " are judged, else 1.")
  @Nullable Integer forks;

  @Parameters(
      paramLabel = "workload",
      completionCandidates = Names.class,
      description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
  List<String> names = new ArrayList<>();

  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Catalog.all().stream().map(Workload::name).iterator();
    }
  }

  private record Trial(Workload.Entry entry, int size) {}

  private final Map<Trial, List<RunResult>> runs = new HashMap<>();
  private final List<Result> results = new ArrayList<>();

  @Override
  public Integer call() throws IOException, RunnerException {
    List<Workload> workloads = Catalog.select(names);
    sizes.forEach(Jmh::checkSize);
    if (forks != null && forks < 1) {
      throw new IllegalArgumentException("--forks must be at least 1, but is " + forks + ".");
    }
    if (csv != null) {
      // Fails now rather than after minutes, and leaves earlier results until there are new ones.
      Files.write(csv, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
    print("JDK %s, %d processors", Runtime.version(), Runtime.getRuntime().availableProcessors());
    for (Workload workload : workloads) {
      for (int size : sizesOf(workload)) {
        compare(workload, size);
      }
    }
    return CommandLine.ExitCode.OK;
  }

  private List<Integer> sizesOf(Workload workload) {
    List<Integer> chosen =
        !sizes.isEmpty() ? sizes : quick ? List.of(workload.targetSize()) : ALL_SIZES;
    return chosen.stream().map(workload::sizeFor).distinct().toList();
  }

  private void compare(Workload workload, int size) throws IOException, RunnerException {
    String title = workload.name() + " at " + Figures.count(size);
    print("%n%-36s %22s %10s %14s", title, "ns an object", "/ orrery", "bytes a step");
    measure(workload, size);
    Jmh.Measurement orrery = Jmh.measurementOf(runsOf(workload.entry("orrery"), size));
    for (Workload.Entry entry : workload.entriesAt(size)) {
      Jmh.Measurement step = Jmh.measurementOf(runsOf(entry, size));
      Result result =
          new Result(
              workload.name(), size, entry.name(), step.nsPerStep() / size, step.error() / size);
      results.add(result);
      print(
          "  %-34s %22s %10s %14s",
          entry.name(),
          result.time(),
          Figures.rounded(step.nsPerStep() / orrery.nsPerStep()),
          Figures.count(step.bytesPerStep()));
    }
    Results soFar = new Results(results);
    if (size == workload.targetSize()) {
      for (Target target : workload.targets()) {
        Verdict verdict = Verdict.of(target, soFar, workload.name(), size).orElseThrow();
        print(
            "  %-7s %s: %s (target: %s)",
            verdict.met() ? "met" : "MISSED", target.subject(), verdict.finding(), verdict.goal());
      }
    }
    if (csv != null) {
      soFar.write(csv);
    }
  }

  /** The subjects take turns, a JVM each, so that a slow spell of the machine hits them alike. */
  private void measure(Workload workload, int size) throws RunnerException {
    Effort effort = Effort.of(workload, size, quick);
    int rounds = forks == null ? effort.forks() : forks;
    for (int round = 0; round < rounds; round++) {
      for (Workload.Entry entry : workload.entriesAt(size)) {
        List<RunResult> done = runsOf(entry, size);
        if (done.size() < rounds) {
          done.add(Jmh.fork(workload.name(), entry.name(), size, effort));
        }
      }
    }
  }

  private List<RunResult> runsOf(Workload.Entry entry, int size) {
    return runs.computeIfAbsent(new Trial(entry, size), trial -> new ArrayList<>());
  }

  @FormatMethod
  private void print(String format, Object... values) {
    spec.commandLine().getOut().printf(Locale.ROOT, format, values).println();
  }
}
