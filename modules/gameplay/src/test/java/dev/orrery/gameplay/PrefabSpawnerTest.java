package dev.orrery.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.gameplay.Game.Listener;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PrefabSpawnerTest {
  private final Game game = new Game();
  private final GameObject cave = game.world.createObject("cave");
  private final PrefabSpawner spawner = cave.add(PrefabSpawner.class).setPrefab(Game.BAT);

  @Test
  void spawnsOnceAtTheStartAndNeverInTheEditor() {
    game.world.setRunMode(RunMode.EDITOR);
    game.run(1);
    assertThat(game.bats()).isEmpty();
    game.world.setRunMode(RunMode.SIMULATION);
    game.run(1);
    assertThat(game.bats()).hasSize(1);
  }

  @Test
  void anIntervalCarriesItsRemainderAndEndsWhenDisabled() {
    spawner.setSpawnsAtStart(false).setInterval(0.03f);
    game.run(3.02);
    spawner.setEnabled(false);
    game.run(1);
    assertThat(spawner.total()).isEqualTo(100);
  }

  @Test
  void keepsToBothLimits() {
    spawner.setInterval(0.1f).setMaxAlive(2).setMaxTotal(3);
    game.run(1);
    assertThat(game.bats()).hasSize(2);
    assertThat(spawner.spawn()).isNull();
    game.bats().forEach(GameObject::destroy);
    game.run(1);
    assertThat(game.bats()).hasSize(1);
  }

  @Test
  void placesInstancesAtItsObjectAndAnnouncesThem() {
    Listener listener = cave.add(Listener.class);
    cave.transform().setPosition(3, 4).setRotationZ(1);
    GameObject free = spawner.spawn();
    GameObject child = spawner.setSpawnsAsChild(true).spawn();

    assertThat(free.parent()).isNull();
    assertThat(child.parent()).isSameAs(cave);
    for (GameObject bat : List.of(free, child)) {
      assertThat(bat.transform().globalPosition(new Vector3f())).isEqualTo(new Vector3f(3, 4, 0));
      assertThat(bat.transform().globalRotationZ()).isCloseTo(1, within(1e-6f));
      assertThat(listener.heard).contains(new PrefabSpawner.Spawned(spawner, bat));
    }
  }

  @Test
  void aChainOfSpawnersGrowsByOneInEachStep() {
    spawner.setPrefab(new AssetPath("vine.prefab.json"));
    game.run(10 * Game.STEP);
    assertThat(game.world.objectCount()).isEqualTo(11);
  }

  @Test
  void saysThatItHasNoPrefab() {
    assertThatThrownBy(game.world.createObject("hole").add(PrefabSpawner.class)::spawn)
        .hasMessageContainingAll("hole", "has no prefab");
  }
}
