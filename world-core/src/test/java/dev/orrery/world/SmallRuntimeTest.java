package dev.orrery.world;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A game that ships with a runtime made by jlink has few of the JDK's modules. */
class SmallRuntimeTest {
  static final class Game {
    public static void main(String[] arguments) {
      try (World world = Worlds.simulation()) {
        Worlds.schedule(world, "think", step -> {});
        world.profiler().setEnabled(true);
        world.update(1);
        world.profiler().timings().forEach(timing -> System.out.println(timing.function()));
      }
    }
  }

  @Test
  void theProfilerWorksWithoutFlightRecorder() throws IOException, InterruptedException {
    Process game =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--limit-modules=java.logging",
                "-Dguice_bytecode_gen_option=DISABLED",
                "-cp",
                System.getProperty("java.class.path"),
                Game.class.getName())
            .redirectErrorStream(true)
            .start();
    String output = new String(game.getInputStream().readAllBytes(), UTF_8);

    assertThat(game.waitFor()).as(output).isZero();
    assertThat(output).contains("Script.think");
  }
}
