package dev.orrery.platformer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
  private static final Path RESOURCES = Path.of("src/main/resources");

  private record Run(int exitCode, String out, String err) {
    String value(String key) {
      assertThat(exitCode).as(err).isZero();
      return out.lines()
          .filter(line -> line.startsWith(key + ": "))
          .findFirst()
          .orElseThrow()
          .substring(key.length() + 2);
    }
  }

  @TempDir Path folder;

  @Test
  void theRecordedRunFinishesEveryLevelAlsoWhenSavedAndResumed() {
    Run whole = run("simulate");
    assertThat(whole.value("finished"))
        .as("If the game has changed, record the run again, as docs/start/platformer.md describes")
        .isEqualTo("true");
    assertThat(Integer.parseInt(whole.value("levels finished"))).isGreaterThanOrEqualTo(3);
    assertThat(whole.value("tumbles")).isEqualTo("0");

    Path save = folder.resolve("game.json");
    assertThat(run("simulate", "--steps=620", "--save=" + save).value("level"))
        .isEqualTo("Clover Meadow");
    assertThat(run("simulate", "--steps=2000", "--resume=" + save, "--save=" + save).value("level"))
        .isEqualTo("Ember Caves");

    assertThat(run("simulate", "--resume=" + save, "--threads=3").value("checksum"))
        .isEqualTo(whole.value("checksum"));
  }

  @Test
  void aPictureBeforeTheFirstStepShowsTheFirstLevel() throws IOException {
    Path png = folder.resolve("start.png");

    run("simulate", "--steps=0", "--png=" + png).value("png");

    Color sky = new Color(ImageIO.read(png.toFile()).getRGB(1000, 100));
    assertThat(sky.getBlue()).isGreaterThan(200);
  }

  @Test
  void aNewLevelNeedsNoCode() throws IOException {
    write(
        "pond.scene.json",
        """
        {"prefab": "prefabs/level.prefab.json"},
        {"prefab": "prefabs/hero.prefab.json", "position": [3, 4.5]},
        {"prefab": "prefabs/goal.prefab.json", "position": [3, 4.5]}""");
    Path game =
        write(
            "mine.scene.json",
            """
        {"components": [{"$type": "Campaign", "levels": ["pond.scene.json", "caves.scene.json"]}]}""");

    Run run = run("simulate", "--scene=" + game, "--steps=150");

    assertThat(run.value("levels finished")).isEqualTo("1");
    assertThat(run.value("level")).isEqualTo("Ember Caves");
  }

  @Test
  void aCampaignThatListsItselfIsRefused() throws IOException {
    Path game =
        write(
            "mine.scene.json",
            """
        {"components": [{"$type": "Campaign", "levels": ["mine.scene.json"]}]}""");

    Run run = run("simulate", "--scene=" + game, "--steps=1");

    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains("has a Campaign itself");
  }

  @Test
  void mapDoesNotWriteOverTheMap() throws IOException {
    Path map =
        Files.writeString(
            folder.resolve("empty.tmx"),
            """
        <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>""");

    assertThat(run("map", map.toString(), "--png=" + map).exitCode()).isEqualTo(2);
    assertThat(map).content().startsWith("<map");
  }

  @Test
  void mapDrawsAMapAtItsOwnSize() throws IOException {
    Path png = folder.resolve("map.png");

    run("map", RESOURCES.resolve("maps/lake.tmx").toString(), "--png=" + png).value("png");

    BufferedImage picture = ImageIO.read(png.toFile());
    assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(120 * 16, 24 * 16);
    assertThat(picture.getRGB(1000, 380)).as("water").isEqualTo(0xff3569ad);
  }

  @Test
  void aBadMapGetsItsFileAndLine() throws IOException {
    Path map = Files.writeString(folder.resolve("bad.tmx"), "<map>\n<layer></map>");

    Run run = run("map", map.toString(), "--png=" + folder.resolve("bad.png"));

    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).containsPattern("bad.tmx:\\d+").doesNotContain("\tat ");
    assertThat(folder.resolve("bad.png")).doesNotExist();
  }

  private Path write(String name, String objects) throws IOException {
    String text = "{\"format\": \"orrery-scene\", \"version\": 1, \"objects\": [" + objects + "]}";
    return Files.writeString(folder.resolve(name), text);
  }

  private static Run run(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode = Main.launcher().run(new PrintWriter(out), new PrintWriter(err), arguments);
    return new Run(exitCode, out.toString(), err.toString());
  }
}
