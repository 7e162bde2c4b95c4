package dev.orrery.platformer.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.platformer.PlatformerModule;
import dev.orrery.platformer.Stage;
import dev.orrery.platformer.hero.Hero;
import dev.orrery.sound.Sounds;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PlatformerModule());

  private TestWorld game;
  private Stage stage;
  private Session session;
  private Path saveFile;
  private boolean quit;

  @BeforeEach
  void setUp(TestWorld game, @TempDir Path folder) {
    this.game = game;
    stage = new Stage(game);
    saveFile = folder.resolve("game.json");
    session = new Session(game.world(), saveFile, () -> quit = true);
  }

  @Test
  void rewindingUndoesATumbleACoinAndAPushedCrate() {
    stage.place("coin", 1.5f, 0.5f);
    Transform crate = stage.place("crate", 3, 0.5f).transform();
    hold(KeyCode.RIGHT, 60);
    stage.hero.hurt();
    assertThat(crate.x()).isGreaterThan(3.5f);
    assertThat(stage.score.coins).isOne();

    hold(KeyCode.R, 60);

    assertThat(stage.hero.isHurt()).isFalse();
    assertThat(stage.score.coins).isZero();
    assertThat(crate.x()).isCloseTo(3, within(0.01f));
    hold(KeyCode.RIGHT, 30);
    assertThat(stage.score.coins).isOne();
  }

  @Test
  void theMenuStopsTimeAndClosingItDoesNotJump() {
    tap(KeyCode.ESCAPE);
    long tick = game.world().clock().tick();
    hold(KeyCode.RIGHT, 10);
    assertThat(game.world().clock().tick()).isEqualTo(tick);

    hold(KeyCode.SPACE, 10);

    assertThat(game.world().clock().tick()).isGreaterThan(tick);
    assertThat(stage.hero.motion().isOnFloor()).isTrue();
  }

  @Test
  void theMenuSavesAndAHeldKeyLoadsOnlyOnce() {
    hold(KeyCode.RIGHT, 20);
    step(20);
    float savedX = stage.x();
    tap(KeyCode.ESCAPE, KeyCode.DOWN, KeyCode.ENTER);
    long savedTick = game.world().clock().tick();
    hold(KeyCode.RIGHT, 60);

    hold(KeyCode.F9, 30);

    assertThat(Hero.in(game.world()).ownerTransform().x()).isEqualTo(savedX);
    assertThat(game.world().clock().tick() - savedTick).isBetween(25L, 35L);
  }

  @Test
  void aMissingOrDamagedSaveLeavesTheGameAsItIs() throws IOException {
    tap(KeyCode.F9);
    Files.writeString(saveFile, "{\"format\": ");
    tap(KeyCode.F9);

    hold(KeyCode.RIGHT, 30);

    assertThat(stage.x()).isGreaterThan(2);
  }

  @Test
  void theMenuSwitchesTheMusicAndQuits() {
    tap(KeyCode.ESCAPE, KeyCode.UP, KeyCode.UP, KeyCode.UP, KeyCode.ENTER);
    assertThat(game.world().module(Sounds.class).musicVolume()).isZero();

    tap(KeyCode.DOWN, KeyCode.DOWN, KeyCode.ENTER);
    assertThat(quit).isTrue();
  }

  @Test
  void afterTheEndingEnterStartsAgain() {
    stage.place("goal", 2, 0.5f);
    hold(KeyCode.RIGHT, 180);
    assertThat(stage.score.gameFinished).isTrue();

    tap(KeyCode.ENTER);

    assertThat(stage.score.gameFinished).isFalse();
    assertThat(stage.x()).isZero();
  }

  private void tap(KeyCode... keys) {
    for (KeyCode key : keys) {
      hold(key, 1);
    }
  }

  private void hold(KeyCode key, int steps) {
    Input input = game.world().resource(Input.class);
    input.press(key);
    step(steps);
    input.release(key);
    step(2);
  }

  private void step(int steps) {
    for (int i = 0; i < steps; i++) {
      session.run();
      game.step();
      game.present();
    }
  }
}
