package dev.orrery.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import org.junit.jupiter.api.Test;

class TimedDeathTest {
  private final Game game = new Game();
  private final GameObject egg = game.world.createObject("egg");
  private final TimedDeath death = egg.add(TimedDeath.class);

  @Test
  void diesOnTimeAndLeavesItsPrefabInItsPlace() {
    GameObject nest = game.world.createObject("nest");
    egg.setParent(nest);
    nest.transform().setPosition(4, 5);
    death.setSeconds(0.5f).setPrefab(Game.BAT);
    game.run(0.48);
    assertThat(egg.isAlive()).isTrue();
    game.run(0.04);
    assertThat(egg.isAlive()).isFalse();
    assertThat(game.bats().get(0).transform().x()).isCloseTo(4, within(0.1f));
  }

  @Test
  void randomSecondsSpreadDeathsOverTheirRange() {
    egg.destroy();
    for (int i = 0; i < 200; i++) {
      game.world.createObject("").add(TimedDeath.class).setRandomSeconds(1);
    }
    game.run(0.98);
    assertThat(game.world.objectCount()).isEqualTo(200);
    game.run(0.52);
    assertThat(game.world.objectCount()).isBetween(70, 130);
    game.run(0.52);
    assertThat(game.world.objectCount()).isZero();
  }

  @Test
  void disablingCancelsAndEnablingCountsAfresh() {
    game.run(0.9);
    death.setEnabled(false);
    game.run(2);
    death.setEnabled(true);
    game.run(0.9);
    assertThat(egg.isAlive()).isTrue();
    game.run(0.2);
    assertThat(egg.isAlive()).isFalse();
  }

  @Test
  void aMissingPrefabIsReportedAndTheObjectStillDies() {
    death.setPrefab(new AssetPath("gone.prefab.json"));
    assertThatThrownBy(() -> egg.send(new TimedDeath.Expired()))
        .hasStackTraceContaining("gone.prefab.json");
    assertThat(egg.isAlive()).isFalse();
  }

  @Test
  void refusesATimeThatIsNotOne() {
    assertThatThrownBy(() -> death.setSeconds(Float.NaN))
        .hasMessageContainingAll("TimedDeath", "egg", "seconds = NaN");
  }
}
