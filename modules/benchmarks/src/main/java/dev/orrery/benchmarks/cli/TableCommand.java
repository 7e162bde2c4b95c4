package dev.orrery.benchmarks.cli;

import dev.orrery.benchmarks.Catalog;
import dev.orrery.benchmarks.report.Results;
import dev.orrery.benchmarks.report.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "table",
    description = "Prints Markdown tables of targets and times from CSV files.",
    footer = "%nExample: table \"JDK 17=17.csv\" \"JDK 25=25.csv\"")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TableCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "LABEL=CSV",
      description = "A column title and a file from compare --csv.")
  Map<String, Path> files = new LinkedHashMap<>();

  @Option(names = "--no-targets", description = "Print the ratios without their targets.")
  boolean noTargets;

  @Override
  public Integer call() throws IOException {
    Map<String, Results> runs = new LinkedHashMap<>();
    for (Map.Entry<String, Path> file : files.entrySet()) {
      runs.put(file.getKey(), Results.read(file.getValue()));
    }
    Tables tables = new Tables(Catalog.all(), runs);
    String ratios = noTargets ? tables.ratios() : tables.targets();
    spec.commandLine().getOut().printf("%s%n%s", ratios, tables.times());
    return CommandLine.ExitCode.OK;
  }
}
