package dev.orrery.sample.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.managers.ManagerKind;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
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
  void oneSeedGivesOneChecksumOnAnyThreadCountAndAnotherSeedAnother() {
    String simulate = "simulate --steps 300 --particles 40000 ";
    Run single = run(simulate + "--seed 5 --threads 1");

    assertThat(Integer.parseInt(single.value("score"))).isPositive();
    assertThat(Integer.parseInt(single.value("objects"))).isGreaterThan(40_000);
    assertThat(run(simulate + "--seed 5 --threads 2")).extracting(Run::out).isEqualTo(single.out());
    assertThat(run(simulate + "--seed 5 --threads 8")).extracting(Run::out).isEqualTo(single.out());
    assertThat(run(simulate + "--seed 6").value("checksum")).isNotEqualTo(single.value("checksum"));
  }

  @Test
  void aSavedGameResumesExactly() {
    Path save = folder.resolve("half.json");
    run("simulate --steps 300 --seed 3 --particles 100 --save", save);

    assertThat(run("simulate --steps 300 --resume", save).value("checksum"))
        .isEqualTo(run("simulate --steps 600 --seed 3 --particles 100").value("checksum"));
  }

  @Test
  void inEditorModeThePictureShowsTheLevelAndNothingMoves() throws IOException {
    Path early = folder.resolve("early.png");
    Path late = folder.resolve("late.png");
    String checksum = run("simulate --mode editor --steps 1 --png", early).value("checksum");

    assertThat(run("simulate --mode editor --steps 200 --png", late).value("checksum"))
        .isEqualTo(checksum);
    assertThat(late).hasSameBinaryContentAs(early);
    BufferedImage picture = ImageIO.read(late.toFile());
    int insideTheFirstRock = picture.getRGB(200, 180);
    assertThat(insideTheFirstRock).isNotEqualTo(picture.getRGB(100, 360));
  }

  @Test
  void theProfileListsUpdateFunctions() {
    assertThat(run("simulate --steps 5 --profile").out())
        .containsPattern("ASYNC +DriftManager.move +\\d+ ");
  }

  @Test
  void theRegistryShowsEveryKindOfManagerAndTheOrder() {
    assertThat(run("registry").out())
        .containsPattern("Beacon +\\w+ +NO_UPDATE +COMPACT")
        .containsPattern("Label +\\w+ +SIMPLE +FREE_LIST")
        .containsPattern("Readout +ReadoutManager +DATA .*ui")
        .contains(Stream.of(ManagerKind.values()).map(Enum::name).toList())
        .containsSubsequence(
            "PRE_ASYNC", "Referee.judge", "Waves.send", "POST_TRANSFORM", "ShotManager.strike");
  }

  @Test
  void checkFindsPrefabsBesideTheFileAndInTheJarAndListsWarnings() throws IOException {
    write("mine.prefab.json", "{'components': [{'$type': 'Spinner', 'sped': 2}]}");
    Path scene =
        write(
            "mine.scene.json",
            "{'prefab': 'mine.prefab.json'}, {'prefab': 'prefabs/rock-small.prefab.json'}");

    Run check = run("check", scene);

    assertThat(check.value("objects")).isEqualTo("2");
    assertThat(check.value("checksum")).matches("[0-9a-f]{16}");
    assertThat(check.out()).contains("Did you mean \"speed\"?");
  }

  @Test
  void checkFailsOnAnErrorAndSaysWhere() throws IOException {
    Run check =
        run(
            "check",
            write("bad.scene.json", "{'components': [{'$type': 'Spinner', 'speed': 'fast'}]}"));

    assertThat(check.exitCode()).isOne();
    assertThat(check.err()).containsPattern("bad.scene.json:1:\\d+: error: .*Spinner.speed");
  }

  @Test
  void thePhysicsSceneInTheJarChecksAndMoves() {
    assertThat(run("check physics.scene.json").value("warnings")).isEqualTo("0");
    assertThat(run("simulate --scene physics.scene.json --steps 30 --threads 1").value("checksum"))
        .isEqualTo(
            run("simulate --scene physics.scene.json --steps 30 --threads 4").value("checksum"));
  }

  @ParameterizedTest
  @CsvSource({
    "simulate --steps -1, --steps",
    "simulate --steps many, many",
    "simulate --threads 0, --threads",
    "simulate --mode fast, fast",
    "simulate --particles -5, --particles",
    "simulate --particles 2000000000, -Xmx",
    "simulate --png no/such/folder/a.png, does not exist",
    "simulate --save ., is a folder",
    "simulate --scene nowhere.json, nowhere.json",
    "simulate --resume nowhere.json, nowhere.json",
    "simulate --resume game.json --seed 1, --seed cannot be used with --resume",
    "simulate --resume game.json --particles 5, --particles cannot be used with --resume",
    "check, FILE",
    "fly, fly"
  })
  void aBadArgumentGetsOneLineAndANonZeroExit(String arguments, String mention) {
    Run run = run(arguments);

    assertThat(run.exitCode()).isNotZero();
    assertThat(run.err()).hasLineCount(1).contains(mention);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void withNoDisplayPlaySaysSoAndLeavesAPicture() throws Exception {
    Process game =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();

    assertThat(game.inputReader().lines().toList())
        .contains(
            "There is no display, so the game plays itself for ten seconds and writes a picture.");
    assertThat(game.waitFor()).isZero();
    assertThat(ImageIO.read(folder.resolve("asteroids.png").toFile()).getWidth()).isEqualTo(1280);
  }

  private Path write(String name, String objects) throws IOException {
    String text = "{'format': 'orrery-scene', 'version': 1, 'objects': [" + objects + "]}";
    return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
  }

  private static Run run(String words, Path... files) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] arguments =
        Stream.concat(Stream.of(words.split(" ")), Stream.of(files).map(Path::toString))
            .toArray(String[]::new);
    int exitCode = Main.launcher().run(new PrintWriter(out), new PrintWriter(err), arguments);
    return new Run(exitCode, out.toString(), err.toString());
  }
}
