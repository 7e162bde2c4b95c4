package dev.orrery.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.gameplay.StateMachine;
import dev.orrery.testkit.MessageRecorder;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldAssertions;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnemyTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PlatformerModule());

  private Stage stage;

  @BeforeEach
  void setUp(TestWorld game) {
    stage = new Stage(game);
  }

  @Test
  void aBeetleNoticesTheHeroChargesAndHurts(TestWorld game) {
    MessageRecorder beetle = stage.place("beetle", 4, 0.5f).add(MessageRecorder.class);

    game.stepUntil(stage.hero::isHurt, 3);

    assertThat(states(beetle)).containsSubsequence("alert", "charge");
  }

  @Test
  void aBeetleTurnsAtBothEdgesOfAnIsland(TestWorld game) {
    stage.place("island", 10, 4);
    Transform beetle = stage.place("beetle", 10, 5.5f).transform();

    game.stepUntil(() -> beetle.x() < 8.6f, 3);
    game.stepUntil(() -> beetle.x() > 11.4f, 3);
    game.stepUntil(() -> beetle.x() < 10, 3);

    assertThat(beetle.y()).isCloseTo(5.5f, within(0.05f));
  }

  @ParameterizedTest
  @ValueSource(strings = {"beetle", "frog", "bat"})
  void landingOnAnEnemyBeatsItAndBounces(String kind, TestWorld game) {
    GameObject enemy = stage.place(kind, 5, 0.5f);
    stage.moveHeroTo(4.8f, 2);

    game.stepUntil(() -> !enemy.isAlive(), 1);

    assertThat(stage.hold(30, "jump")).isGreaterThan(4);
    assertThat(stage.hero.isHurt()).isFalse();
  }

  @Test
  void aFrogLeapsThereAndBack(TestWorld game) {
    GameObject frog = stage.place("frog", 6, 0.5f);
    StateMachine mind = frog.require(StateMachine.class);

    game.stepUntil(() -> mind.isIn("rest"), 2);
    assertThat(frog.transform().x()).isBetween(3f, 4f);
    game.stepUntil(() -> mind.isIn("leap"), 2);
    game.stepUntil(() -> mind.isIn("rest"), 2);
    assertThat(frog.transform().x()).isCloseTo(6, within(0.1f));
  }

  @Test
  void aBatMissesAHeroWhoRunsAndFliesHome(TestWorld game) {
    GameObject bat = stage.place("bat", 3, 5);
    MessageRecorder heard = bat.add(MessageRecorder.class);

    stage.hold(60, "left");
    game.stepFor(4);

    assertThat(states(heard)).endsWith("wake", "swoop", "hover", "return", "sleep");
    WorldAssertions.assertThat(bat).isAt(3, 5);
    assertThat(stage.score.tumbles).isZero();
  }

  private static List<String> states(MessageRecorder enemy) {
    return enemy.messages(StateMachine.Changed.class).stream()
        .map(StateMachine.Changed::to)
        .toList();
  }
}
