package dev.orrery.launcher;

import dev.orrery.scene.file.SceneException;
import dev.orrery.world.World;
import dev.orrery.world.WorldException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/**
 * Gives a game a command line, with {@code play}, {@code simulate}, {@code check} and {@code edit}.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *   Launcher.of(new Pong()).runAndExit(args);
 * }
 * }</pre>
 *
 * <p>A bad argument gives one line and exit code 2. A failure that a user can mend, such as a wrong
 * scene file, gives plain lines and exit code 1. Anything else is a bug, and prints its stack
 * trace. A launcher never changes.
 *
 * @since 1.1.0
 */
public final class Launcher {
  private static final int FAILED = 1;
  private static final int BAD_ARGUMENT = 2;

  private final GameSetup game;
  private final List<GameCommand> commands;
  private final List<GameOption<?>> options;

  private Launcher(GameSetup game, List<GameCommand> commands, List<GameOption<?>> options) {
    this.game = game;
    this.commands = commands;
    this.options = options;
  }

  /** Returns the command line of a game. */
  public static Launcher of(GameSetup game) {
    return new Launcher(Objects.requireNonNull(game, "game"), List.of(), List.of());
  }

  /**
   * Adds a command of the game's own. It runs with no display.
   *
   * @param usage its name, and then its parameters and options, all of which must be given: {@code
   *     "map FILE --png OUT"}
   * @param action gets the arguments by their labels, here "FILE" and "OUT", and the standard
   *     output. It refuses an argument by throwing {@link IllegalArgumentException}
   * @throws IllegalArgumentException if the usage has another form, or the name is taken
   */
  public Launcher withCommand(
      String usage, String description, BiConsumer<Map<String, String>, PrintWriter> action) {
    GameCommand command = new GameCommand(usage, description, action);
    return new Launcher(game, append(commands, command), options).checked(usage);
  }

  /**
   * Adds an option to {@code simulate} that changes the world once its scene is loaded. It is
   * refused together with {@code --resume}, since a saved game has that change already.
   *
   * @param usage its name and the label of its value: {@code "--enemies N"}
   * @param type that of its value: a boxed number, {@code String}, {@code Path} or an enum
   * @param action runs if the option is given. It refuses the value by throwing {@link
   *     IllegalArgumentException}
   * @throws IllegalArgumentException if the usage has another form, or the name is taken
   */
  public <T> Launcher withSimulateOption(
      String usage, String description, Class<T> type, BiConsumer<World, T> action) {
    GameOption<T> option = new GameOption<>(usage, description, type, action);
    return new Launcher(game, commands, append(options, option)).checked(usage);
  }

  /** Runs a command, or {@code play} if there is none, and ends the process with its exit code. */
  public void runAndExit(String... args) {
    // Without these, Guice and JOML reach for sun.misc.Unsafe, and JDK 25 warns of that.
    System.setProperty("guice_bytecode_gen_option", "DISABLED");
    System.setProperty("joml.nounsafe", "true");
    if (args.length > 0 && !args[0].equals("play") && !args[0].equals("edit")) {
      Simulation.keepOffTheDisplay();
    }
    System.exit(execute(commandLine(), args));
  }

  /** Runs a command, or {@code play} if there is none, and returns its exit code. For tests. */
  public int run(PrintWriter out, PrintWriter err, String... args) {
    return execute(commandLine().setOut(out).setErr(err), args);
  }

  private static int execute(CommandLine commandLine, String... args) {
    int exitCode = commandLine.execute(args.length == 0 ? new String[] {"play"} : args);
    commandLine.getOut().flush();
    commandLine.getErr().flush();
    return exitCode;
  }

  private Launcher checked(String usage) {
    try {
      commandLine();
      return this;
    } catch (CommandLine.InitializationException taken) {
      throw new IllegalArgumentException(
          "\"" + usage + "\" uses a name that is taken. Choose another.", taken);
    }
  }

  private CommandLine commandLine() {
    CommandSpec root = CommandSpec.create().name(game.programName());
    root.usageMessage().description(game.title() + ". With no command it plays.");
    CommandLine commandLine =
        new CommandLine(withHelp(root))
            .addSubcommand(withHelp(new PlayCommand(game).spec()))
            .addSubcommand(withHelp(new SimulateCommand(game, options).spec()))
            .addSubcommand(withHelp(CommandSpec.forAnnotatedObject(new CheckCommand(game))))
            .addSubcommand(withHelp(CommandSpec.forAnnotatedObject(new EditCommand(game))));
    commands.forEach(command -> commandLine.addSubcommand(withHelp(command.spec())));
    return commandLine
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((e, args) -> refuse(e))
        .setExecutionExceptionHandler((e, command, parsed) -> fail(e, command.getErr()));
  }

  private CommandSpec withHelp(CommandSpec command) {
    String version = game.getClass().getPackage().getImplementationVersion();
    return command
        .mixinStandardHelpOptions(true)
        .version(game.title() + " " + Objects.toString(version, "(not packaged)"));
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

  private static <T> List<T> append(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
