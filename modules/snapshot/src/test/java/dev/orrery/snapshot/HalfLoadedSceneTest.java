package dev.orrery.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.inject.Guice;
import dev.orrery.scene.SceneLoad;
import dev.orrery.scene.SceneModule;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.Source;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class HalfLoadedSceneTest {
  private final World world =
      Guice.createInjector(new SceneModule(), new SnapshotModule())
          .getInstance(WorldFactory.class)
          .create(RunMode.SIMULATION);
  private final Snapshots snapshots = world.module(Snapshots.class);

  private SceneLoad loadHalf() {
    String text = "{format: 'orrery-scene', version: 1, objects: [{}, {}]}";
    SceneLoad load =
        world.module(Scenes.class).loadGradually(Source.of("cave", text), Runnable::run);
    load.advance(1);
    return load;
  }

  @Test
  void snapshotsAndSavedGamesAreRefusedUntilTheLoadIsDone() {
    SceneLoad load = loadHalf();

    assertThatIllegalStateException()
        .isThrownBy(snapshots::capture)
        .withMessageContaining("cave is half loaded");
    assertThatIllegalStateException()
        .isThrownBy(() -> world.module(SavedGames.class).save(new ByteArrayOutputStream()))
        .withMessageContaining("cave is half loaded");

    while (!load.advance(1)) {
      world.update(0.1f);
    }
    Snapshot loaded = snapshots.capture();
    load.scene().remove();
    snapshots.restore(loaded);
    assertThat(load.scene().roots()).hasSize(2);
  }

  @Test
  void restoringAnEarlierSnapshotCancelsTheLoad() {
    world.createObject("hero");
    Snapshot before = snapshots.capture();
    SceneLoad load = loadHalf();

    snapshots.restore(before);

    assertThat(load.state()).isEqualTo(SceneLoad.State.CANCELLED);
    assertThat(world.roots()).extracting(GameObject::name).containsExactly("hero");
  }
}
