package dev.orrery.benchmarks.cli;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The entry point of benchmarks.jar. */
@Command(
    name = "benchmarks",
    description = "Measures Orrery beside artemis-odb, Dominion and Ashley.",
    subcommands = {
      CompareCommand.class,
      RunCommand.class,
      MemoryCommand.class,
      TableCommand.class,
      ChartCommand.class
    })
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  private Main() {}

  public static void main(String[] args) {
    Jmh.PROPERTIES.forEach(System::setProperty);
    System.setProperty("java.awt.headless", "true");
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main()).setExecutionExceptionHandler(Main::explain);
  }

  private static int explain(Exception problem, CommandLine command, CommandLine.ParseResult parsed)
      throws Exception {
    if (problem instanceof IllegalArgumentException) {
      command.getErr().println(problem.getMessage());
    } else if (problem instanceof NoSuchFileException) {
      command.getErr().println("No such file or directory: " + problem.getMessage());
    } else if (problem instanceof IOException) {
      command.getErr().println("Cannot use the file: " + problem.getMessage());
    } else {
      throw problem;
    }
    return CommandLine.ExitCode.USAGE;
  }
}
