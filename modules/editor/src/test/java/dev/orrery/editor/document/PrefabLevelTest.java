package dev.orrery.editor.document;

import static dev.orrery.editor.TestGame.TOWER;

import com.google.inject.Guice;
import dev.orrery.draw.Color;
import dev.orrery.editor.TestGame;
import dev.orrery.editor.TestGame.Lamp;
import dev.orrery.editor.internal.port.PrefabCommands;
import dev.orrery.scene.SceneModule;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.spi.edit.PrefabEditing;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** Adds what tests of prefabs need to the test level, which has one instance of the tower. */
abstract class PrefabLevelTest extends LevelTest {
  static final AssetPath FORT = new AssetPath("prefabs/fort.prefab.json");
  static final Color RED = new Color(1, 0, 0, 1);

  PrefabCommands prefabs;
  Path towerFile;

  @BeforeEach
  void findThePrefab() {
    prefabs = document.port.prefabs();
    towerFile = folder.resolve(TOWER.path());
  }

  PrefabEditing editing() {
    return document.port.editing().prefabs();
  }

  void placeSecondTower() {
    rename(commands.placePrefab(TOWER, null), "second");
  }

  /** Makes a prefab that holds a tower named "keep", and leaves an instance of it in the level. */
  void makeFort() {
    GameObject fort = commands.create("fort", null);
    rename(commands.placePrefab(TOWER, fort), "keep");
    commands.makePrefab(List.of(fort), FORT);
  }

  void rename(GameObject object, String name) {
    commands.edit("Rename", List.of(object), renamed -> renamed.setName(name));
  }

  Lamp lampOf(String tower) {
    return named(tower).firstChild().require(Lamp.class);
  }

  void paintLamp(String tower, Color color) {
    Lamp lamp = lampOf(tower);
    commands.set(lamp.owner(), lamp, document.typeOf(Lamp.class).property("color"), color);
  }

  List<String> problems() {
    return document.notices().list().stream().map(Notice::message).toList();
  }

  Path write(String path, String objects) throws IOException {
    Path written = folder.resolve(path);
    Files.createDirectories(written.getParent());
    return Files.writeString(
        written, "{\"format\": \"orrery-scene\", \"version\": 1, \"objects\": [" + objects + "]}");
  }

  /** Loads a file as the game does, which throws if it is broken, and counts its objects. */
  int loadInTheGame(Path scene) {
    try (World world =
        Guice.createInjector(new TestGame(), new SceneModule())
            .getInstance(WorldFactory.class)
            .create(RunMode.SIMULATION)) {
      world.module(Scenes.class).setAssetRoot(AssetRoot.folder(folder));
      world.module(Scenes.class).load(scene);
      return world.objectCount();
    }
  }
}
