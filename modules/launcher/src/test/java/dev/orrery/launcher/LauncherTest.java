package dev.orrery.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.inject.Module;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.world.AssetPath;
import dev.orrery.world.World;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherTest {
  private record Run(int exitCode, String out, String err) {}

  private static final class Pong implements GameSetup {
    @Override
    public String name() {
      return "pong";
    }

    @Override
    public Module module() {
      return binder -> SceneBinder.on(binder).assetRoot(AssetRoot.classPath("assets"));
    }

    @Override
    public AssetPath firstScene() {
      return new AssetPath("levels/court.scene.json");
    }

    @Override
    public String playHelp() {
      return "100% keyboard.";
    }

    @Override
    public Runnable beforeSimulatedStep(World world) {
      return () -> world.requireByKey("ball").transform().translate(1, 0);
    }

    @Override
    public long defaultSteps(World world) {
      return 10 - world.clock().tick();
    }

    @Override
    public void printResults(World world, PrintWriter out) {
      out.println("x: " + world.requireByKey("ball").transform().x());
    }
  }

  private final Launcher launcher =
      Launcher.of(new Pong())
          .withSimulateOption("--balls N", "Add balls.", Integer.class, LauncherTest::addBalls)
          .withCommand(
              "greet FIRST --and SECOND",
              "Greet two players, 50% each, as ${user.name}.",
              (names, out) -> out.println(names.get("FIRST") + " and " + names.get("SECOND")));

  @Test
  void simulateRunsTheGamesOwnStepsAndPrintsItsResults() {
    assertThat(run("simulate").out())
        .matches("steps: 10\\Rtick: 10\\Rx: 10.0\\Robjects: 1\\Rchecksum: [0-9a-f]{16}\\R");
  }

  @Test
  void aResumedGameEndsLikeAWholeOne(@TempDir Path folder) {
    Path save = folder.resolve("half.json");
    run("simulate", "--steps=4", "--save=" + save);

    assertThat(run("simulate", "--resume=" + save).out())
        .isEqualTo(run("simulate").out().replace("steps: 10", "steps: 6"));
  }

  @Test
  void aSceneThatIsNoFileIsLookedForInTheGamesAssetRoot() {
    assertThat(run("check", "levels/court.scene.json").out()).contains("objects: 1");
  }

  @Test
  void aGamesOptionChangesTheLoadedWorld() {
    assertThat(run("simulate", "--balls", "2").out()).contains("objects: 3");
  }

  @Test
  void aGamesCommandGetsItsArgumentsByLabel() {
    assertThat(run("greet", "--and", "right", "left").out())
        .isEqualToIgnoringNewLines("left and right");
  }

  @Test
  void everyCommandHasHelpAndAVersion() {
    assertThat(run("--help").out()).contains("play", "simulate", "check", "edit", "Greet two");
    assertThat(run("play", "--help").out()).contains("pong.save.json", "100% keyboard.");
    assertThat(run("simulate", "--help").out()).contains("--balls=N");
    assertThat(run("greet", "--help").out())
        .contains("--and=SECOND FIRST", "50% each, as ${user.name}.");
    assertThat(run("edit", "--version").out()).startsWith("pong ");
  }

  @ParameterizedTest
  @CsvSource({
    "greet left, --and",
    "greet --and right, FIRST",
    "greet left middle --and right, middle",
    "simulate --balls many, many",
    "simulate --balls -1, Too few balls",
    "simulate --balls 1 --resume a.json, --balls cannot be used with --resume"
  })
  void aBadArgumentGetsOneLineAndExitCodeTwo(String arguments, String mention) {
    Run run = run(arguments.split(" "));

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(mention, "(see pong ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "map file", "map --png", "map FILE --png FILE", "play", "greet"})
  void aWrongOrTakenUsageIsRefusedAtOnce(String usage) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> launcher.withCommand(usage, "", (arguments, out) -> {}))
        .withMessageContaining("\"" + usage + "\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"balls N", "--balls", "--steps N", "--balls N"})
  void aWrongOrTakenOptionIsRefusedAtOnce(String usage) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> launcher.withSimulateOption(usage, "", String.class, (world, v) -> {}))
        .withMessageContaining("\"" + usage + "\"");
  }

  private static void addBalls(World world, int count) {
    if (count < 0) {
      throw new IllegalArgumentException("Too few balls");
    }
    for (int i = 0; i < count; i++) {
      world.createObject("spare");
    }
  }

  private Run run(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode = launcher.run(new PrintWriter(out), new PrintWriter(err), arguments);
    return new Run(exitCode, out.toString(), err.toString());
  }
}
