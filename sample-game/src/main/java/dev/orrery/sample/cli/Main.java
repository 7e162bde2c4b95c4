package dev.orrery.sample.cli;

import dev.orrery.scene.file.SceneException;
import dev.orrery.world.WorldException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** The jar's entry point. */
@Command(
    name = "sample-game",
    description = "Asteroids, built with Orrery. With no command it plays.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = CommandLine.ScopeType.INHERIT,
    subcommands = {
      PlayCommand.class,
      SimulateCommand.class,
      CheckCommand.class,
      EditCommand.class,
      RegistryCommand.class
    })
public final class Main {
  private static final int FAILED = 1;
  private static final int BAD_ARGUMENT = 2;

  private Main() {}

  public static void main(String[] args) {
    // Without these, Guice and JOML reach for sun.misc.Unsafe, and JDK 25 warns of that.
    System.setProperty("guice_bytecode_gen_option", "DISABLED");
    System.setProperty("joml.nounsafe", "true");
    if (args.length > 0 && args[0].equals("simulate")) {
      Simulation.keepOffTheDisplay();
    }
    System.exit(commandLine().execute(args.length == 0 ? new String[] {"play"} : args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((e, args) -> refuse(e))
        .setExecutionExceptionHandler((e, command, parsed) -> fail(e, command.getErr()));
  }

  private static int refuse(ParameterException e) {
    CommandLine command = e.getCommandLine();
    command
        .getErr()
        .printf(
            "error: %s (see %s --help)%n",
            e.getMessage(), command.getCommandSpec().qualifiedName());
    return BAD_ARGUMENT;
  }

  /** Prints what a user can mend as plain lines. Anything else is a bug, and keeps its trace. */
  private static int fail(Exception e, PrintWriter err) throws Exception {
    if (e instanceof SceneException scene) {
      scene.problems().forEach(err::println);
    } else if (e instanceof WorldException
        || e instanceof UncheckedIOException
        || e instanceof IllegalStateException) {
      err.println("error: " + e.getMessage());
    } else {
      throw e;
    }
    return FAILED;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"Orrery Asteroids " + Objects.toString(version, "(not packaged)")};
    }
  }
}
