package dev.orrery.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.sound.SoundEffect;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.EventReader;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeroTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PlatformerModule());

  private Stage stage;

  @BeforeEach
  void setUp(TestWorld game) {
    stage = new Stage(game);
  }

  @Test
  void aHeldJumpClearsThreeTilesAndATapAboutOne() {
    assertThat(stage.hold(60, "jump")).isBetween(3.2f, 3.9f);
    stage.hold(1);
    stage.hold(1, "jump");
    assertThat(stage.hold(60)).isBetween(1f, 1.6f);
  }

  @ParameterizedTest
  @CsvSource({"4, true", "8, false"})
  void aJumpWorksForAMomentAfterALedge(int stepsLate, boolean jumps) {
    stage.place("island", 0, 9);
    stage.moveHeroTo(0, 10.5f);
    stage.hold(5);
    while (stage.hero.motion().isOnFloor()) {
      stage.hold(1, "right");
    }
    stage.hold(stepsLate - 1, "right");

    assertThat(stage.hold(20, "jump") > 11).isEqualTo(jumps);
  }

  @ParameterizedTest
  @CsvSource({"1, true", "4, false"})
  void aJumpPressedJustBeforeLandingStillHappens(float height, boolean jumps) {
    stage.moveHeroTo(0, 8);
    while (stage.feet() > height) {
      stage.hold(1);
    }
    while (!stage.hero.motion().isOnFloor()) {
      stage.hold(1, "jump");
    }

    assertThat(stage.hold(20, "jump") > 2).isEqualTo(jumps);
  }

  @Test
  void aLedgeIsJumpedThroughStoodOnAndDroppedThrough() {
    stage.place("ledge", 0, 1.5f);

    stage.hold(60, "jump");
    assertThat(stage.feet()).isCloseTo(2, within(0.05f));
    stage.hold(40, "down");
    assertThat(stage.feet()).isCloseTo(0, within(0.05f));
  }

  @Test
  void spikesSendTheHeroBackToTheLastCheckpoint(TestWorld game) {
    stage.place("checkpoint", 3, 0.5f);
    stage.place("spikes", 6, 0.5f);

    stage.hold(60, "right");
    assertThat(stage.hero.isHurt()).isTrue();
    game.stepUntil(() -> !stage.hero.isHurt(), 2);
    stage.hold(10);

    assertThat(stage.x()).isCloseTo(3, within(0.01f));
    assertThat(stage.hero.motion().isOnFloor()).isTrue();
    assertThat(stage.score.tumbles).isOne();
  }

  @Test
  void fallingOutOfTheLevelHurts(TestWorld game) {
    stage.moveHeroTo(30, 0);
    game.stepFor(1);

    assertThat(stage.hero.isHurt()).isTrue();
  }

  @Test
  void pickupsAreCountedAndHeardOnce(World world) {
    EventReader<SoundEffect> sounds = world.events(SoundEffect.class).presentationReader();
    GameObject coin = stage.place("coin", 2, 0.5f);
    stage.place("gem", 4, 0.5f);
    stage.place("gem", -4, 0.5f);

    stage.hold(60, "right");

    List<String> heard = new ArrayList<>();
    sounds.read(sound -> heard.add(sound.sound().path()));
    assertThat(heard)
        .containsOnlyOnce("sounds/coin.wav", "sounds/gem.wav")
        .contains("sounds/step.wav");
    assertThat(coin.isAlive()).isFalse();
    assertThat(List.of(stage.score.coins, stage.score.gems, stage.score.gemsOffered))
        .containsExactly(1, 1, 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aSpringThrowsHighEvenIfJumpIsTappedOnIt(int stepsLate) {
    stage.place("spring", 2, 0.5f);
    while (stage.hero.motion().speedY() <= 0) {
      stage.hold(1, "right");
    }
    stage.hold(stepsLate);
    stage.hold(1, "jump");

    assertThat(stage.hold(60)).isGreaterThan(7);
  }

  @Test
  void theGoalOfALevelWithNoCampaignEndsTheGame(TestWorld game) {
    stage.place("goal", 2, 0.5f);

    stage.hold(60, "right");
    game.stepUntil(() -> stage.score.gameFinished, 3);

    assertThat(stage.x()).isLessThan(3);
    assertThat(stage.score.levelsFinished).isOne();
  }
}
