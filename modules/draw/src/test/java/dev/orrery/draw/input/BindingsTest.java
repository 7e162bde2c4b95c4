package dev.orrery.draw.input;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingsTest {
  private static final ActionMap MAP =
      ActionMap.builder()
          .action("jump", KeyCode.SPACE)
          .axis("move", List.of(KeyCode.LEFT), List.of(KeyCode.RIGHT))
          .build();

  private final Bindings bindings = new Bindings(MAP);

  @TempDir Path folder;

  @Test
  void everyControlComesBackFromAFile() throws IOException {
    List<Control> all =
        Stream.<Control>concat(Stream.of(KeyCode.values()), Stream.of(GamepadControl.values()))
            .toList();
    Path file = folder.resolve("new/controls.txt");
    bindings.setControls("jump", all);
    bindings.setControls("move-", List.of());
    bindings.save(file);

    Bindings loaded = new Bindings(MAP);
    assertThat(loaded.load(file)).isEmpty();

    assertThat(loaded.controls("jump")).isEqualTo(all);
    assertThat(loaded.controls("move-")).isEmpty();
    assertThat(file.getParent().toFile().list()).containsExactly("controls.txt");
  }

  @Test
  void aFileAsPeopleTypeItReadsLikeACleanOne() throws IOException {
    bindings.setControls("move+", List.of(KeyCode.D));

    List<String> warnings =
        bindings.load(file("\uFEFFjump=w ,\u00A0South, # mine\r\n\r\n\tmove- = a"));

    assertThat(warnings).isEmpty();
    assertThat(bindings.controls("jump")).containsExactly(KeyCode.W, GamepadControl.SOUTH);
    assertThat(bindings.controls("move-")).containsExactly(KeyCode.A);
    assertThat(bindings.controls("move+")).containsExactly(KeyCode.RIGHT);
  }

  @Test
  void aNameOfAnotherBuildIsAWarningAndIsSavedAgain() throws IOException {
    Path file = file("jump = W\ndash = E\n");

    assertThat(bindings.load(file)).singleElement().asString().contains("txt:2: ", "\"dash\"");
    bindings.reset();
    bindings.save(file);

    assertThat(Files.readAllLines(file))
        .containsExactly("jump = SPACE", "move- = LEFT", "move+ = RIGHT", "dash = E");
  }

  @ParameterizedTest
  @CsvSource({
    "move- = SPCE, There is no control \"SPCE\"",
    "move- = A D, There is no control \"A D\"",
    "move-: A, A line needs a name",
    "= A, A line needs a name",
    "jump = E, \"jump\" is bound on line 1 already"
  })
  void aMistakeGivesItsLineAndChangesNothing(String line, String cause) throws IOException {
    Path file = file("jump = W\n" + line);

    assertThatThrownBy(() -> bindings.load(file))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith(file + ":2: " + cause);
    assertThat(bindings.controls("jump")).containsExactly(KeyCode.SPACE);
  }

  @Test
  void whatIsNotASmallTextFileIsRefusedWithTheCause() throws IOException {
    Path wide = Files.writeString(folder.resolve("wide.txt"), "jump = W", UTF_16);
    Path large = file("#".repeat(70_000));

    assertThatThrownBy(() -> bindings.load(wide)).hasMessageContaining("Save it as UTF-8");
    assertThatThrownBy(() -> bindings.load(large)).hasMessageContaining("64 KiB");
    assertThatThrownBy(() -> bindings.load(folder)).hasMessageContaining("is a folder");
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("controls.txt"), text);
  }
}
