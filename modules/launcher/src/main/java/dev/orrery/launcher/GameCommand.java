package dev.orrery.launcher;

import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;

/** A command that a game has added. */
record GameCommand(
    String usage, String description, BiConsumer<Map<String, String>, PrintWriter> action) {
  GameCommand {
    List<String> labels =
        Stream.of(usage.split(" ")).filter(word -> word.matches("[A-Z_]+")).toList();
    if (!usage.matches("[a-z][a-z0-9-]*(( --[a-z][a-z0-9-]*)? [A-Z_]+)*")
        || labels.stream().distinct().count() < labels.size()) {
      throw new IllegalArgumentException(
          "\""
              + usage
              + "\" is not the usage of a command. Write its name, and a different label in"
              + " capitals for each argument, as in \"map FILE --png OUT\".");
    }
  }

  CommandSpec spec() {
    Iterator<String> words = List.of(usage.split(" ")).iterator();
    CommandSpec spec = new Runner(action).spec.name(words.next());
    spec.usageMessage().description(HelpText.escape(description));
    while (words.hasNext()) {
      String word = words.next();
      if (word.startsWith("--")) {
        spec.addOption(
            OptionSpec.builder(word)
                .paramLabel(words.next())
                .type(String.class)
                .required(true)
                .build());
      } else {
        spec.addPositional(
            PositionalParamSpec.builder()
                .index(String.valueOf(spec.positionalParameters().size()))
                .paramLabel(word)
                .type(String.class)
                .required(true)
                .build());
      }
    }
    return spec;
  }

  private static final class Runner implements Runnable {
    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    private final BiConsumer<Map<String, String>, PrintWriter> action;

    Runner(BiConsumer<Map<String, String>, PrintWriter> action) {
      this.action = action;
    }

    @Override
    public void run() {
      Map<String, String> arguments = new HashMap<>();
      for (ArgSpec argument : spec.requiredArgs()) {
        arguments.put(argument.paramLabel(), argument.getValue());
      }
      try {
        action.accept(Map.copyOf(arguments), spec.commandLine().getOut());
      } catch (IllegalArgumentException refused) {
        throw new ParameterException(spec.commandLine(), refused.getMessage(), refused);
      }
    }
  }
}
