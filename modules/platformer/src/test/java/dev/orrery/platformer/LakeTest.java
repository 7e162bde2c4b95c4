package dev.orrery.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.AssetPath;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Fetches the third level's gems, which the recorded run passes by. */
class LakeTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PlatformerModule());

  private Stage stage;

  @BeforeEach
  void loadTheLake(TestWorld game) {
    stage = new Stage(game, new AssetPath("lake.scene.json"));
  }

  @Test
  void theFirstGemIsALeapFromTheSecondLedge() {
    standAt(23, 5);
    stage.hold(45, "jump");
    stage.hold(10);
    leap("left", 30);
    leap("left", 28);

    assertOneGemAndDryFeet();
  }

  @Test
  void theSecondGemIsOnALooseRockThatLastsLongEnoughToJumpBack() {
    standAt(80.9f, 4);
    leap("right", 42);
    leap("left", 50);

    assertOneGemAndDryFeet();
    assertThat(stage.x()).isLessThan(81.5f);
  }

  @Test
  void theThirdGemIsALeapFromTheLedgeBesideTheLift() {
    standAt(99, 13.5f);
    leap("left", 28);

    assertOneGemAndDryFeet();
  }

  private void standAt(float x, float ground) {
    stage.moveHeroTo(x, ground + 0.55f);
    stage.hold(10);
  }

  private void leap(String side, int steps) {
    stage.hold(steps, side, "jump");
    for (int i = 0; i < 120 && !stage.hero.motion().isOnFloor(); i++) {
      stage.hold(1);
    }
    stage.hold(2);
  }

  private void assertOneGemAndDryFeet() {
    assertThat(stage.score.gems).as("gems, with the hero at x = %s", stage.x()).isOne();
    assertThat(stage.score.tumbles).isZero();
  }
}
