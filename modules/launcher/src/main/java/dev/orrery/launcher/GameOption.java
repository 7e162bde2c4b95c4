package dev.orrery.launcher;

import dev.orrery.world.World;
import java.util.function.BiConsumer;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** An option that a game has added to {@code simulate}. */
record GameOption<T>(String usage, String description, Class<T> type, BiConsumer<World, T> action) {
  GameOption {
    if (!usage.matches("--[a-z][a-z0-9-]* [A-Z_]+")) {
      throw new IllegalArgumentException(
          "\""
              + usage
              + "\" is not the usage of an option. Write its name, and a label in capitals for its"
              + " value, as in \"--enemies N\".");
    }
  }

  String name() {
    return usage.substring(0, usage.indexOf(' '));
  }

  OptionSpec spec() {
    return OptionSpec.builder(name())
        .paramLabel(usage.substring(usage.indexOf(' ') + 1))
        .description(HelpText.escape(description))
        .type(type)
        .arity("1")
        .build();
  }

  /** Runs the action, if the option was given. */
  void apply(World world, CommandLine command) {
    OptionSpec given = command.getParseResult().matchedOption(name());
    if (given != null) {
      try {
        action.accept(world, given.getValue());
      } catch (IllegalArgumentException refused) {
        throw new ParameterException(command, refused.getMessage(), refused);
      }
    }
  }
}
