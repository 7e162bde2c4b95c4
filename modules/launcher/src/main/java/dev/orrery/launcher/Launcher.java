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
 * <p>A bad argument prints one line and gives exit code 2. A failure that the user can fix, such as
 * a wrong scene file, prints its message and gives exit code 1. Any other exception prints its
 * stack trace and gives exit code 1.
 *
 * <p>A launcher is immutable: the {@code with} methods return a new one.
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

  /** Returns a launcher with the four standard commands. */
  public static Launcher of(GameSetup game) {
    return new Launcher(Objects.requireNonNull(game, "game"), List.of(), List.of());
  }

  /**
   * Returns a launcher with one more command. The command runs with no display.
   *
   * @param usage its name, and then its parameters and options, all of which must be given: {@code
   *     "map FILE --png OUT"}
   * @param description one sentence for the help
   * @param action gets the arguments by their labels, here "FILE" and "OUT", and the standard
   *     output. It refuses an argument by throwing {@link IllegalArgumentException}
   * @throws IllegalArgumentException if the usage has another form, or the name is taken
   */
  public Launcher withCommand(
      String usage, String description, BiConsumer<Map<String, String>, PrintWriter> action) {
    GameCommand command = new GameCommand(usage, description, action);
    return new Launcher(game, append(commands, command), options).checkNamesAreUnique(usage);
  }

  /**
   * Returns a launcher whose {@code simulate} has one more option, which changes the world once its
   * scene is loaded. The option is refused together with {@code --resume}, since a saved game has
   * that change already.
   *
   * @param usage its name and the label of its value: {@code "--enemies N"}
   * @param description one sentence for the help
   * @param type the type of its value: a number, {@code String}, {@code Path} or an enum
   * @param action runs if the option is given. It refuses the value by throwing {@link
   *     IllegalArgumentException}
   * @throws IllegalArgumentException if the usage has another form, or the name is taken
   */
  public <T> Launcher withSimulateOption(
      String usage, String description, Class<T> type, BiConsumer<World, T> action) {
    GameOption<T> option = new GameOption<>(usage, description, type, action);
    return new Launcher(game, commands, append(options, option)).checkNamesAreUnique(usage);
  }

  /** Runs a command, or {@code play} if there is none, and ends the process with its exit code. */
  public void runAndExit(String... args) {
    // Without these, Guice and JOML use sun.misc.Unsafe, and JDK 25 warns of that.
    System.setProperty("guice_bytecode_gen_option", "DISABLED");
    System.setProperty("joml.nounsafe", "true");
    if (args.length > 0 && !args[0].equals("play") && !args[0].equals("edit")) {
      Simulation.useHeadlessMode();
    }
    System.exit(execute(commandLine(), args));
  }

  /**
   * Like {@link #runAndExit}, but prints to these writers and returns the exit code. Use it in
   * tests.
   */
  public int run(PrintWriter out, PrintWriter err, String... args) {
    return execute(commandLine().setOut(out).setErr(err), args);
  }

  private static int execute(CommandLine commandLine, String... args) {
    int exitCode = commandLine.execute(args.length == 0 ? new String[] {"play"} : args);
    commandLine.getOut().flush();
    commandLine.getErr().flush();
    return exitCode;
  }

  private Launcher checkNamesAreUnique(String usage) {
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
    root.usageMessage().description(HelpText.escape(game.title()) + ". With no command it plays.");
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
        .setParameterExceptionHandler((e, args) -> reportBadArgument(e))
        .setExecutionExceptionHandler((e, command, parsed) -> reportFailure(e, command.getErr()));
  }

  private CommandSpec withHelp(CommandSpec command) {
    String version = game.getClass().getPackage().getImplementationVersion();
    return command
        .mixinStandardHelpOptions(true)
        .version(HelpText.escape(game.title()) + " " + Objects.toString(version, "(not packaged)"));
  }

  private static int reportBadArgument(ParameterException e) {
    CommandLine command = e.getCommandLine();
    command
        .getErr()
        .printf(
            "error: %s (see %s --help)%n",
            e.getMessage(), command.getCommandSpec().qualifiedName());
    return BAD_ARGUMENT;
  }

  /**
   * Prints the message of a failure that the user can fix. Anything else is a bug, and is rethrown.
   */
  private static int reportFailure(Exception e, PrintWriter err) throws Exception {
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
