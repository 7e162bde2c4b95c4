package dev.orrery.sample;

import static dev.orrery.sample.Play.all;
import static dev.orrery.sample.Play.tap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.input.KeyCode;
import dev.orrery.sample.combat.Hit;
import dev.orrery.sample.combat.Target;
import dev.orrery.sample.combat.Weave;
import dev.orrery.sample.ship.Ship;
import dev.orrery.sample.state.Match;
import dev.orrery.sample.state.Scored;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.World;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MatchTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new AsteroidsModule());

  private Match match;

  @BeforeEach
  void start(TestWorld game) {
    Play.aQuietMatch(game);
    match = game.world().resource(Match.class);
  }

  @Test
  void aClearedWaveIsFollowedByALargerOneAndThenASaucer(TestWorld game, World world) {
    all(world, Target.class).get(0).owner().send(new Hit(0));

    game.stepUntil(() -> !all(world, Target.class).isEmpty(), 3);
    assertThat(match.wave).isEqualTo(2);
    assertThat(all(world, Target.class)).hasSize(5);

    game.stepUntil(() -> !all(world, Weave.class).isEmpty(), 10);
  }

  @Test
  void theThirdLostShipEndsTheGameAndEnterStartsAnother(TestWorld game, World world) {
    world.events(Scored.class).send(new Scored(70, 0, 0));
    for (int lives = 3; lives > 0; lives--) {
      game.stepUntil(() -> !all(world, Ship.class).isEmpty(), 2);
      assertThat(match.lives).isEqualTo(lives);
      Play.ship(world).owner().destroy();
    }
    game.stepFor(3);
    assertThat(match.stage).isEqualTo(Match.Stage.OVER);
    assertThat(all(world, Ship.class)).isEmpty();

    tap(game, KeyCode.ENTER);
    game.stepFor(2.1);

    assertThat(match.stage).isEqualTo(Match.Stage.PLAYING);
    assertThat(List.of(match.lives, match.wave, match.score, match.best))
        .containsExactly(3, 1, 0, 70);
    assertThat(all(world, Ship.class)).hasSize(1);
    assertThat(all(world, Target.class)).hasSize(4);
  }

  @Test
  void quickKillsMultiplyThePointsUntilThereIsAPause(TestWorld game, World world) {
    for (int kill = 0; kill < 7; kill++) {
      world.events(Scored.class).send(new Scored(10, 0, 0));
      game.stepFor(1);
    }
    assertThat(match.score).isEqualTo(80);

    game.stepFor(1.1);
    assertThat(match.multiplier()).isOne();
  }

  @Test
  void enoughPointsEarnAShip(TestWorld game, World world) {
    world.events(Scored.class).send(new Scored(50_000, 0, 0));

    game.step();

    assertThat(match.lives).isEqualTo(4);
  }

  @Test
  void tabHandsTheShipToTheAutopilotWhichClearsTheWave(TestWorld game) {
    tap(game, KeyCode.TAB);

    game.stepUntil(() -> match.wave == 2, 15);

    assertThat(match.score).isEqualTo(100);
  }
}
