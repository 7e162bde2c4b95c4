package dev.orrery.sample.cli;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import dev.orrery.launcher.Launcher;
import dev.orrery.libgdx.desktop.GdxDesktop;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.Entities;
import dev.orrery.sample.combat.Shot;
import dev.orrery.sample.ship.ShipManager;
import dev.orrery.sample.state.Match;
import dev.orrery.world.World;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Plays the real window with real key presses. Elsewhere than X11, a robot needs permissions. */
@EnabledOnOs(OS.LINUX)
class WindowTest {
  private World world;
  private Robot robot;
  private CompletableFuture<Integer> window;

  @Test
  @Timeout(180)
  void aPlayerStartsFliesFiresSavesRewindsAndQuits(@TempDir Path folder) throws Exception {
    assumeTrue(
        GdxDesktop.hasDisplay() && System.getenv("WAYLAND_DISPLAY") == null,
        "There is no X11 display");
    robot = new Robot();
    Path saveFile = folder.resolve("game.json");
    CompletableFuture<World> opened = new CompletableFuture<>();
    Launcher launcher =
        Launcher.of(
            new AsteroidsSetup() {
              @Override
              public Runnable beforePlayedStep(World played, Path file) {
                opened.complete(played);
                return super.beforePlayedStep(played, file);
              }
            });
    PrintWriter output = new PrintWriter(new StringWriter());
    window =
        CompletableFuture.supplyAsync(
            () -> launcher.run(output, output, "play", "--seed=1", "--save=" + saveFile),
            task -> new Thread(task).start());
    CompletableFuture.anyOf(opened, window).get();
    assertThat(window).isNotDone();
    world = opened.get();
    try {
      play(saveFile);
      robot.keyPress(KeyEvent.VK_ESCAPE);
      robot.keyRelease(KeyEvent.VK_ESCAPE);
      assertThat(window.get()).isZero();
    } finally {
      if (!window.isDone()) {
        world.submit(() -> Gdx.app.exit());
        window.get(30, SECONDS);
      }
    }
    assertThat(saveFile).content().contains("PLAYING");
  }

  private void play(Path saveFile) throws Exception {
    Match match = world.resource(Match.class);
    ShipManager ships = world.module(ShipManager.class);
    ComponentManager<Shot> shots = world.module(Entities.class).manager(Shot.class);
    await(() -> ((Lwjgl3Graphics) Gdx.graphics).getWindow().isFocused());

    holdUntil(KeyEvent.VK_ENTER, () -> match.stage == Match.Stage.PLAYING);
    holdUntil(
        KeyEvent.VK_UP, () -> ships.size() > 0 && ships.all().get(0).owner().transform().y() > 1);
    holdUntil(KeyEvent.VK_SPACE, () -> shots.size() >= 2);
    holdUntil(KeyEvent.VK_F5, () -> Files.exists(saveFile));
    holdUntil(KeyEvent.VK_R, () -> match.stage == Match.Stage.TITLE);
    holdUntil(KeyEvent.VK_F9, () -> match.stage == Match.Stage.PLAYING);
  }

  private void holdUntil(int key, BooleanSupplier condition) throws Exception {
    robot.keyPress(key);
    try {
      await(condition);
    } finally {
      robot.keyRelease(key);
    }
  }

  /** Asks on the window's thread, once a step, until the condition holds. */
  private void await(BooleanSupplier condition) throws Exception {
    while (true) {
      CompletableFuture<Boolean> holds =
          CompletableFuture.supplyAsync(condition::getAsBoolean, world::submit);
      CompletableFuture.anyOf(holds, window).get();
      assertThat(window).isNotDone();
      if (holds.get()) {
        return;
      }
    }
  }
}
