package dev.orrery.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.inject.Guice;
import com.google.inject.Module;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.Parts.Homing;
import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Spinner;
import dev.orrery.scene.Parts.Values;
import dev.orrery.scene.Parts.Velocity;
import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.spi.edit.AppliedOverrides;
import dev.orrery.scene.spi.edit.PrefabEditing;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.scene.spi.edit.SceneImage;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A real world with the test components, and short ways to load and save text. */
final class Rig {
  static final Module PARTS =
      binder -> {
        binder.install(new SceneModule());
        ComponentBinder components = ComponentBinder.on(binder);
        components.noUpdate(Spinner.class);
        components.noUpdate(Weapon.class);
        components.noUpdate(Links.class);
        components.noUpdate(Values.class);
        components.data(Velocity.class);
        components.data(Homing.class);
      };

  private static final WorldFactory SHARED =
      Guice.createInjector(PARTS).getInstance(WorldFactory.class);

  final WorldFactory worlds;
  final World world;
  final Scenes scenes;
  final SceneEditing editing;
  final PrefabEditing prefabs;

  /** Finds its prefabs among the version-1 fixtures. */
  Rig() {
    this(SHARED, AssetRoot.classPath("v1"));
  }

  Rig(Module more) {
    this(
        Guice.createInjector(PARTS, more).getInstance(WorldFactory.class),
        AssetRoot.classPath("v1"));
  }

  private Rig(WorldFactory worlds, AssetRoot root) {
    this(worlds, root, RunMode.EDITOR);
  }

  private Rig(WorldFactory worlds, AssetRoot root, RunMode mode) {
    this.worlds = worlds;
    world = worlds.create(mode);
    scenes = world.module(Scenes.class);
    scenes.setAssetRoot(root);
    editing = new SceneEditing(world);
    prefabs = editing.prefabs();
  }

  /** Returns an empty world with the same types and asset root. */
  Rig another() {
    return new Rig(worlds, scenes.assetRoot());
  }

  Rig simulation() {
    return new Rig(worlds, scenes.assetRoot(), RunMode.SIMULATION);
  }

  /** Looks for prefabs in a folder first. */
  Rig in(Path assets) {
    scenes.setAssetRoot(AssetRoot.folder(assets).orElse(scenes.assetRoot()));
    return this;
  }

  /** Writes a file into the folder given to {@link #in}. */
  AssetPath write(String name, byte[] bytes) {
    Path file = scenes.assetRoot().folders().get(0).resolve(name);
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    scenes.reloadPrefabs();
    return new AssetPath(name);
  }

  AssetPath write(String name, String objects) {
    return write(name, scene(objects).getBytes(UTF_8));
  }

  /** Opens a prefab in another world, edits its root, and saves it. Returns its text. */
  String editPrefab(AssetPath path, Consumer<GameObject> edit) {
    Rig other = another();
    edit.accept(other.scenes.load(path).roots().get(0));
    write(path.path(), other.save().getBytes(UTF_8));
    return other.compact();
  }

  /** Returns another world that has loaded an image, as the editor does. */
  Rig showing(SceneImage image) {
    Rig other = another();
    other.editing.load(image, "test.scene.json");
    return other;
  }

  /** Applies overrides, writes the prefab, and returns the scene as it then is. */
  Rig applied(List<PrefabOverride> overrides, AssetPath prefab) {
    AppliedOverrides applied = prefabs.apply(overrides, prefab, another().world);
    write(prefab.path(), applied.prefabBytes());
    return showing(applied.scene());
  }

  /** Wraps entries, typed with ' for ", in a file. They start on line 2. */
  static String scene(String objects) {
    return "{\"format\": \"orrery-scene\", \"version\": 1, \"objects\": [\n"
        + objects.replace('\'', '"')
        + "\n]}";
  }

  Scene load(String text) {
    return scenes.load(Source.of("test.scene.json", text));
  }

  GameObject loadOne(String objects) {
    return load(scene(objects)).roots().get(0);
  }

  /** Loads a file that must be refused, and returns the first error. */
  Problem error(String text) {
    return catchThrowableOfType(SceneException.class, () -> load(text)).problems().stream()
        .filter(problem -> problem.severity() == Problem.Severity.ERROR)
        .findFirst()
        .orElseThrow();
  }

  String save() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    scenes.save(out);
    return out.toString(UTF_8);
  }

  /** Returns the saved text without white space, and with ' for ". */
  String compact() {
    return save().replaceAll("\\s", "").replace('"', '\'');
  }

  Rig reloaded() {
    Rig other = another();
    other.load(save());
    return other;
  }

  List<GameObject> objects() {
    List<GameObject> all = new ArrayList<>(editing.roots());
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).children());
    }
    return all;
  }

  GameObject named(String name) {
    return objects().stream()
        .filter(object -> object.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  <T> T data(GameObject object, Class<T> type) {
    return editing.components(object).stream()
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst()
        .orElse(null);
  }

  void set(GameObject object, Class<?> type, String field, Object value) {
    if (data(object, type) == null) {
      editing.add(object, type);
    }
    editing.set(object, data(object, type), editing.typeOf(type).property(field), value);
  }
}
