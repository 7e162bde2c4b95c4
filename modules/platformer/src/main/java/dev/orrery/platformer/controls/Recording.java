package dev.orrery.platformer.controls;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.orrery.draw.input.Actions;
import dev.orrery.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The input of a run through the game, step by step. Each line of its file is a number of steps and
 * what is held during them, as in "12 right jump".
 */
public final class Recording {
  /** The name of the class path resource. */
  public static final String FILE = "recording.txt";

  private final List<Long> inputs = new ArrayList<>();

  private Recording(String text) {
    for (String line : text.lines().toList()) {
      List<String> words = List.of(line.split(" "));
      long input = input(words.subList(1, words.size()));
      inputs.addAll(Collections.nCopies(Integer.parseInt(words.get(0)), input));
    }
  }

  /** Returns the run that comes with the game. */
  public static Recording load() {
    try (InputStream in = requireNonNull(Recording.class.getResourceAsStream("/" + FILE), FILE)) {
      return new Recording(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + FILE + ": " + e.getMessage(), e);
    }
  }

  /** Returns the input in which these are held: "left", "right", or the name of an action. */
  public static long input(List<String> held) {
    long input = 0;
    for (String word : held) {
      input =
          switch (word) {
            case "left" -> Controls.MAP.withAxis(input, Controls.MOVE, -1);
            case "right" -> Controls.MAP.withAxis(input, Controls.MOVE, 1);
            default -> Controls.MAP.withDown(input, word);
          };
    }
    return input;
  }

  /** Returns how many steps of the run a world has yet to take. */
  public long stepsLeft(World world) {
    return Math.max(0, inputs.size() - world.clock().tick());
  }

  /** Gives the next step its input. It uses the world's tick, so a saved game continues the run. */
  public void feed(World world) {
    long input = stepsLeft(world) > 0 ? inputs.get((int) world.clock().tick()) : 0;
    world.resource(Actions.class).feed(0, input);
  }
}
