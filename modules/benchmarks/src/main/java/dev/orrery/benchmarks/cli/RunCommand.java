package dev.orrery.benchmarks.cli;

import dev.orrery.benchmarks.Catalog;
import dev.orrery.benchmarks.report.Figures;
import dev.orrery.benchmarks.report.Result;
import dev.orrery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "run",
    description = "Times one subject with JMH's own output and options, for profiling.",
    footer = "%nExample: run move orrery -- -wi 2 -i 3 -prof stack")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RunCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "workload",
      completionCandidates = CompareCommand.Names.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  String name;

  @Parameters(index = "1", paramLabel = "subject", description = "Say orrery or artemis.")
  String subject;

  @Parameters(index = "2..*", paramLabel = "jmh-option", description = "JMH's options, after --.")
  List<String> jmhOptions = new ArrayList<>();

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The number of objects. Default: the size where targets are judged.")
  @Nullable Integer size;

  @Override
  public Integer call() throws RunnerException {
    Workload workload = Catalog.find(name);
    if (size != null) {
      Jmh.checkSize(size);
    }
    int objects = size == null ? workload.targetSize() : workload.sizeFor(size);
    Runner runner =
        new Runner(
            Jmh.options(name, workload.entry(subject).name(), objects)
                .parent(parsedOptions())
                .build());
    for (RunResult run : runner.run()) {
      // With another mode or unit, the score is no longer what this line takes it for.
      if (run.getPrimaryResult().getScoreUnit().equals("ns/op")) {
        Jmh.Measurement step = Jmh.measurementOf(List.of(run));
        Result result =
            new Result(name, objects, subject, step.nsPerStep() / objects, step.error() / objects);
        spec.commandLine()
            .getOut()
            .printf(
                "%n%s ns an object, %s bytes a step%n",
                result.time(), Figures.count(step.bytesPerStep()));
      }
    }
    return CommandLine.ExitCode.OK;
  }

  private CommandLineOptions parsedOptions() {
    try {
      return new CommandLineOptions(jmhOptions.toArray(String[]::new));
    } catch (CommandLineOptionException e) {
      throw new IllegalArgumentException("JMH refused its options: " + e.getMessage(), e);
    }
  }
}
