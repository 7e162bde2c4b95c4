package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Presses keys on an X server of its own. The numbers are X11's codes for the places of keys. */
class RealKeysTest {
  private record Step(String command, String seen) {}

  private static final List<Step> ON_AZERTY =
      List.of(
          new Step("key 25", "+W -W U+007A"),
          new Step("key 47", "+SEMICOLON -SEMICOLON U+006D"),
          new Step("key 11", "+DIGIT_2 -DIGIT_2 U+00E9"),
          new Step("key 79", "+NUMPAD_7 -NUMPAD_7"),
          new Step("key 104", "+ENTER -ENTER"),
          new Step("key 108", "+ALT -ALT"),
          new Step("keydown 50 keydown 62 keyup 50", "+SHIFT"),
          new Step("keyup 62", "-SHIFT"),
          new Step("click 4", "+WHEEL_UP -WHEEL_UP"),
          new Step("click 7", "right"),
          new Step("keydown 113 windowfocus ROOT keyup 113", "+LEFT -LEFT"));

  @ParameterizedTest
  @ValueSource(strings = {"gdx", "swing"})
  void bothKindsOfWindowSeeTheSameKeysOnAFrenchKeyboard(String window, @TempDir Path folder)
      throws IOException, InterruptedException {
    assumeTrue(
        Stream.of("xvfb-run", "xdotool", "setxkbmap").allMatch(RealKeysTest::isInstalled),
        "It needs xvfb-run, xdotool and setxkbmap");
    List<String> command = new ArrayList<>();
    command.addAll(List.of("xvfb-run", "-a", "-s", "-screen 0 640x480x24 -noreset"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(KeyboardProbe.class.getName(), window, "fr"));
    ON_AZERTY.forEach(step -> command.add(step.command));
    Path output = folder.resolve("output.txt");

    Process probe =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    if (!probe.waitFor(3, TimeUnit.MINUTES)) {
      probe.descendants().forEach(ProcessHandle::destroy);
    }

    assertThat(Files.readAllLines(output))
        .as(Files.readString(output))
        .filteredOn(line -> line.startsWith("Saw: "))
        .containsExactlyElementsOf(ON_AZERTY.stream().map(step -> "Saw: " + step.seen).toList());
  }

  private static boolean isInstalled(String program) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv().getOrDefault("PATH", ""))
        .anyMatch(folder -> new File(folder, program).canExecute());
  }
}
