package dev.orrery.tiled;

import dev.orrery.scene.Prefab;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.tiled.internal.collision.Solids;
import dev.orrery.tiled.internal.model.Layer;
import dev.orrery.tiled.internal.model.MapData;
import dev.orrery.tiled.internal.model.ObjectData;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetLoader;
import dev.orrery.world.asset.Assets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the prefabs for the classes of one map's objects. */
final class ClassPrefabs {
  /** Has no content. A new one shows that its file has been reloaded. */
  private static final AssetLoader<Object> VERSION = (path, files) -> new Object();

  private final Assets assets;
  private final Scenes scenes;
  private final Map<String, AssetPath> bound;
  private final String folder;
  private final Map<String, Prefab> prefabs = new HashMap<>();
  private final Map<String, String> failures = new HashMap<>();
  private final Map<AssetPath, Object> versions = new HashMap<>();

  ClassPrefabs(Assets assets, Scenes scenes, Map<String, AssetPath> bound, String folder) {
    this.assets = assets;
    this.scenes = scenes;
    this.bound = bound;
    this.folder = folder.strip();
  }

  /** Loads them, and reports each class that has none once. */
  void findAll(MapData map, Consumer<Problem> problems) {
    Set<String> seen = new HashSet<>(Set.of(""));
    for (Layer.OfObjects layer : map.objectLayers()) {
      for (ObjectData object : layer.objects()) {
        if (seen.add(object.className())) {
          load(object.className());
        }
        String failure = failures.get(object.className());
        if (failure != null && !isCollider(layer, object)) {
          failures.remove(object.className());
          problems.accept(object.warning(object.position(), failure, ""));
        }
      }
    }
  }

  /** The class of a collider is its tag, and needs no prefab. */
  private boolean isCollider(Layer.OfObjects layer, ObjectData object) {
    AssetPath path = pathOf(object.className());
    try {
      return Solids.collides(layer.style(), object)
          && !bound.containsKey(object.className())
          && assets.findProblem(path) != null;
    } catch (SceneException reportedWithTheColliders) {
      return false;
    }
  }

  private AssetPath pathOf(String className) {
    return bound.getOrDefault(className, new AssetPath(folder + "/" + className + ".prefab.json"));
  }

  private void load(String className) {
    if (folder.isEmpty() && !bound.containsKey(className)) {
      return;
    }
    AssetPath path = pathOf(className);
    versions.put(path, assets.require(path, VERSION));
    try {
      prefabs.put(className, scenes.prefab(path));
    } catch (SceneException e) {
      failures.put(
          className,
          "Objects of the class \"%s\" are made without a prefab. Add or mend %s, or choose another with TiledBinder.prefab. %s"
              .formatted(className, path, e.problems().get(0)));
    }
  }

  /** Returns an object's prefab, or null. */
  @Nullable Prefab of(ObjectData object) {
    return prefabs.get(object.className());
  }

  /** Returns whether the file of one of the prefabs has been reloaded since. */
  boolean isOutdated() {
    for (Map.Entry<AssetPath, Object> version : versions.entrySet()) {
      if (assets.require(version.getKey(), VERSION) != version.getValue()) {
        return true;
      }
    }
    return false;
  }
}
