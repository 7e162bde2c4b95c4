package dev.orrery.tiled;

import static dev.orrery.tiled.MapFolder.MAP;
import static dev.orrery.tiled.MapFolder.all;
import static dev.orrery.tiled.MapFolder.layer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.physics.Trigger;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.SceneException;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.asset.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Snapshots, saved games, scenes, the editor, and files that change. */
class MapStateTest {
  private static final String CRATES =
      """
      <objectgroup>
       <object id='1' name='first' type='crate' x='2' y='2'/>
       <object id='2' name='second' type='crate' x='10' y='2'/>
      </objectgroup>
      """;

  private MapFolder folder;

  @BeforeEach
  void write(@TempDir Path root) {
    folder = new MapFolder(root);
    writeCrate("{\"$type\": \"Collider\"}, {\"$type\": \"RigidBody\"}");
    writeMap("####");
  }

  private void writeCrate(String components) {
    folder.write(
        "prefabs/crate.prefab.json",
        "{\"format\": \"orrery-scene\", \"version\": 1, \"objects\": [{\"id\": 1, \"components\": [%s]}]}"
            .formatted(components));
  }

  private void writeMap(String floor) {
    folder.map(4, 3, layer("name='ground'", "", "....", "....", floor) + CRATES);
  }

  private static void run(World world, int steps) {
    for (int i = 0; i < steps; i++) {
      world.update(1 / 60f);
    }
  }

  private static TileMap mapOf(World world) {
    return world.requireByKey("level").require(TileMap.class);
  }

  private static TileMap show(World world) {
    TileMap map = MapFolder.show(world);
    map.owner().setKey("level");
    return map;
  }

  @Test
  void aRollbackToAnyMomentReplaysExactly() {
    try (World world = folder.world(RunMode.SIMULATION)) {
      Snapshots snapshots = world.module(Snapshots.class);
      world.createObject("level").setKey("level");
      List<Runnable> script =
          List.of(
              () -> world.requireByKey("level").add(TileMap.class).setMap(MAP),
              () -> run(world, 40),
              () -> mapOf(world).findObject("first").destroy(),
              () -> mapOf(world).setEnabled(false),
              () -> run(world, 2),
              () -> mapOf(world).setEnabled(true),
              () -> run(world, 2),
              () -> mapOf(world).setPixelsPerUnit(2).setLayerVisible("ground", false),
              () -> run(world, 5),
              () -> world.requireByKey("level").destroy(),
              () -> run(world, 1));
      List<Snapshot> before = new ArrayList<>();
      List<Long> after = new ArrayList<>();
      for (Runnable action : script) {
        before.add(snapshots.capture());
        action.run();
        after.add(snapshots.checksum());
      }

      for (int start = script.size() - 1; start >= 0; start--) {
        snapshots.restore(before.get(start));
        for (int i = start; i < script.size(); i++) {
          script.get(i).run();
          assertThat(snapshots.checksum()).as("%d from %d", i, start).isEqualTo(after.get(i));
        }
      }
    }
  }

  @Test
  void aSavedGameGoesOnExactlyAndBringsNoObjectBack() {
    try (World world = folder.world(RunMode.SIMULATION);
        World other = folder.world(RunMode.SIMULATION)) {
      show(world).findObject("first").destroy();
      run(world, 10);
      world.module(SavedGames.class).save(folder.root.resolve("game.json"));

      other.module(SavedGames.class).load(folder.root.resolve("game.json"));
      run(world, 50);
      run(other, 50);

      assertThat(other.module(Snapshots.class).firstDifference(world)).isNull();
      assertThat(all(mapOf(other), MapObject.class)).extracting(MapObject::id).containsExactly(2);
      assertThat(mapOf(other).findObject("second").transform().y()).isCloseTo(1.5f, within(0.02f));
    }
  }

  @Test
  void aSnapshotDoesNotGrowWithTheTiles() {
    List<Integer> sizes = new ArrayList<>();
    for (int side : new int[] {4, 400}) {
      String[] rows = new String[side];
      Arrays.setAll(rows, y -> (y < side / 2 ? "o~" : "##").repeat(side / 2));
      folder.tiles(rows);
      try (World world = folder.world(RunMode.SIMULATION)) {
        show(world);
        sizes.add(world.module(Snapshots.class).capture().toBytes().length);
      }
    }

    assertThat(sizes.get(1)).isCloseTo(sizes.get(0), within(32));
  }

  @Test
  void aSceneHoldsOnlyTheComponent() throws IOException {
    try (World world = folder.world(RunMode.EDITOR)) {
      Scenes scenes = world.module(Scenes.class);
      Path file = folder.root.resolve("level.scene.json");
      TileMap map = show(world);
      map.findObject("first").setParent(null);

      assertThat(scenes.save(file)).isEmpty();
      world.clear();
      scenes.load(file);
      run(world, 1);
      GameObject copy = scenes.duplicate(mapOf(world).owner());
      run(world, 1);

      assertThat(Files.readString(file)).contains("level.tmx").doesNotContain("Collider", "crate");
      assertThat(all(mapOf(world), MapObject.class)).hasSize(2);
      assertThat(all(copy.require(TileMap.class), MapObject.class)).hasSize(2);
    }
  }

  @Test
  void theContentFollowsItsComponent() {
    try (World world = folder.world(RunMode.SIMULATION)) {
      TileMap map = show(world);
      GameObject crate = map.findObject("first");

      map.setEnabled(false);
      assertThat(crate.isActive()).isFalse();
      map.setEnabled(true);
      run(world, 1);
      assertThat(crate.isActive()).isTrue();
      map.destroy();
      assertThat(world.objectCount()).isOne();
    }
  }

  @Test
  void inTheEditorAChangedMapOrPrefabIsMadeAnew() {
    try (World world = folder.world(RunMode.EDITOR)) {
      TileMap map = show(world);
      Assets assets = world.module(Assets.class);

      folder.map(4, 3, CRATES.replace("second", "other"));
      assets.reload(MAP);
      run(world, 1);
      assertThat(all(map, MapObject.class)).hasSize(2);
      assertThat(map.findObject("other")).isNotNull();

      writeCrate("{\"$type\": \"Trigger\"}");
      assets.reload(new AssetPath("prefabs/crate.prefab.json"));
      run(world, 1);
      assertThat(all(map, Trigger.class)).hasSize(2);
    }
  }

  @Test
  void inAGameAChangedTilesetRenewsTheCollidersButNotTheObjects() {
    try (World world = folder.world(RunMode.SIMULATION)) {
      writeMap("##oo");
      TileMap map = show(world);
      GameObject crate = map.findObject("second");

      folder.write(
          "art/tiles.tsx",
          MapFolder.TILESET.replace(
              "</tileset>",
              "<tile id='4'>" + MapFolder.properties("solid:bool=1") + "</tile></tileset>"));
      world.module(Assets.class).reload(new AssetPath("art/tiles.tsx"));
      run(world, 90);

      assertThat(all(map, MapObject.class)).hasSize(2);
      assertThat(crate.transform().y()).isCloseTo(1.5f, within(0.02f));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"EDITOR", "SIMULATION"})
  void aBadMapIsAProblemUntilItIsMended(RunMode mode) {
    try (World world = folder.world(mode)) {
      Assets assets = world.module(Assets.class);
      folder.map(4, 3, "<layer width='wide' height='3'/>");

      TileMap map = show(world);
      MapFolder.render(world, 0, 0, 8, 8);
      assertThat(assets.problems().toString()).contains("maps/level.tmx", "\"wide\"", "line 3");
      assertThatThrownBy(map::load)
          .isInstanceOf(SceneException.class)
          .hasMessageContaining("level.tmx:3:");

      writeMap("####");
      assets.reload(MAP);
      run(world, 1);
      assertThat(assets.problems()).isEmpty();
      assertThat(map.problems()).isEmpty();
      assertThat(map.findObject("first")).isNotNull();
    }
  }

  @Test
  void aMissingPrefabStopsBeingAProblemOnceItIsThere() throws IOException {
    AssetPath crate = new AssetPath("prefabs/crate.prefab.json");
    Files.delete(folder.root.resolve(crate.path()));
    try (World world = folder.world(RunMode.EDITOR)) {
      Assets assets = world.module(Assets.class);
      TileMap map = show(world);
      assertThat(assets.problems()).hasSize(1);
      assertThat(assets.used()).contains(crate);

      writeCrate("{\"$type\": \"Trigger\"}");
      assets.reload(crate);
      run(world, 1);

      assertThat(assets.problems()).isEmpty();
      assertThat(all(map, Trigger.class)).hasSize(2);
    }
  }

  @Test
  void aMissingMapIsOneProblem() {
    try (World world = folder.world(RunMode.SIMULATION)) {
      TileMap map = world.createObject("level").add(TileMap.class).setMap(new AssetPath("no.tmx"));
      run(world, 2);

      assertThat(map.problems()).hasSize(1);
      assertThat(world.module(Assets.class).problems()).hasSize(1);
    }
  }
}
