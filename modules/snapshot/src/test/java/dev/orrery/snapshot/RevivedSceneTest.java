package dev.orrery.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.Scene;
import dev.orrery.scene.SceneModule;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Source;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a rollback revives is saved to a scene as it was loaded. */
class RevivedSceneTest {
  static final class Lamp extends Component {
    int watts;
  }

  private static final String PREFAB =
      """
      {"format": "orrery-scene", "version": 1, "objects": [
        {"id": 1, "name": "post"},
        {"id": 2, "parent": 1, "components": [{"$type": "Lamp", "watts": 40}]}]}
      """;
  private static final String LEVEL =
      """
      {"format": "orrery-scene", "version": 1, "objects": [
        {"id": 70, "prefab": "post.prefab.json"},
        {"id": 31, "key": "hall", "layer": 3,
          "components": [{"$type": "Laser"}, {"$type": "Lamp", "watts": 60, "hue": 5}]}]}
      """;

  private final World world =
      Guice.createInjector(
              new SceneModule(),
              new SnapshotModule(),
              binder -> ComponentBinder.on(binder).noUpdate(Lamp.class))
          .getInstance(WorldFactory.class)
          .create(RunMode.SIMULATION);
  private final Scenes scenes = world.module(Scenes.class);
  private final Snapshots snapshots = world.module(Snapshots.class);
  private String loaded;
  private Snapshot start;

  @BeforeEach
  void loadAndCapture(@TempDir Path assets) throws IOException {
    Files.writeString(assets.resolve("post.prefab.json"), PREFAB);
    scenes.setAssetRoot(AssetRoot.folder(assets));
    scenes.load(Source.of("level.scene.json", LEVEL));
    world.update(1);
    loaded = save();
    start = snapshots.capture();
  }

  @Test
  void revivedObjectsKeepTheirIdsPrefabLinksAndUnknownData() {
    assertThat(loaded).contains("70", "post.prefab.json", "layer", "Laser", "hue");
    for (int round = 0; round < 3; round++) {
      world.roots().forEach(root -> root.destroy());
      world.createObject("takes a free index");
      save();

      snapshots.restore(start);

      assertThat(save()).isEqualTo(loaded);
    }
  }

  @Test
  void objectsRevivedAfterAClearAreSavedAsTheyWereLoaded() {
    world.clear();
    snapshots.restore(start);
    world.clear();
    snapshots.restore(start);

    assertThat(save()).isEqualTo(loaded);
  }

  @Test
  void aComponentRevivedOnASurvivorKeepsItsUnknownFields() {
    world.requireByKey("hall").require(Lamp.class).destroy();
    assertThat(save()).doesNotContain("hue");

    snapshots.restore(start);

    assertThat(save()).isEqualTo(loaded);
  }

  @Test
  void aDuplicateIsMadeTheSameAfterARollback() {
    long first = duplicateEveryRoot();
    world.clear();
    snapshots.restore(start);
    assertThat(save()).isEqualTo(loaded);

    assertThat(duplicateEveryRoot()).isEqualTo(first).isNotEqualTo(start.checksum());
    assertThat(save().split("post.prefab.json", -1)).hasSize(3);
  }

  @Test
  void aDuplicateCapturedBeforeItsActivationIsRestoredExactly() {
    scenes.duplicate(world.requireByKey("hall"));
    Snapshot waiting = snapshots.capture();
    long first = duplicateEveryRoot();

    snapshots.restore(waiting);

    assertThat(snapshots.checksum()).isEqualTo(waiting.checksum());
    assertThat(duplicateEveryRoot()).isEqualTo(first);
  }

  private long duplicateEveryRoot() {
    world.roots().forEach(scenes::duplicate);
    world.update(1);
    return snapshots.checksum();
  }

  @Test
  void aSavedGameRemembersItsScenesAndPrefabLinks() {
    scenes.load(Source.of("hud", PREFAB.replace("post", "hud")), world.createObject("camera"));
    String game = Games.save(world);
    world.clear();

    Games.load(world, game);

    assertThat(scenes.loaded()).extracting(Scene::name).containsExactly("level.scene.json", "hud");
    assertThat(save()).contains("\"id\": 70", "post.prefab.json").doesNotContain("\"post\"");
    scenes.loaded().get(0).remove();
    assertThat(world.roots()).extracting(GameObject::name).containsExactly("camera");
  }

  @Test
  void aPrefabThatIsGoneSinceTheSaveIsOnlyAWarning() {
    String game = Games.save(world).replace("post.prefab.json", "gone.prefab.json");

    assertThat(Games.load(world, game))
        .singleElement()
        .asString()
        .contains("gone.prefab.json", "plain objects");
    assertThat(world.objectCount()).isEqualTo(3);
  }

  @Test
  void aRevivedPrefabInstanceCanBeCollected() {
    WeakReference<GameObject> first = new WeakReference<>(world.roots().get(0));
    world.clear();
    snapshots.restore(start);

    start = null;
    world.clear();
    System.gc();

    assertThat(first.get()).isNull();
  }

  private String save() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    scenes.save(out);
    return out.toString(UTF_8);
  }
}
