package dev.orrery.scene.internal.read;

import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.spi.json.JsonReader;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.world.AssetPath;
import java.util.HashMap;
import java.util.Map;

/** Counts the objects of a file with its prefabs expanded, without keeping any of them. */
final class ObjectCount {
  private final AssetRoot root;
  private final Limits limits;
  private final Map<String, Long> byPrefab = new HashMap<>();
  private long inAllFiles;

  ObjectCount(AssetRoot root, Limits limits) {
    this.root = root;
    this.limits = limits;
  }

  boolean isPastLimit(Source source) {
    return count(source, 0) > limits.objects() || inAllFiles > 4L * limits.objects();
  }

  private long count(Source source, int depth) {
    long count =
        new JsonReader(source, limits, new Problems(source.name()))
            .count(
                "objects",
                Key.PREFAB.text,
                path -> path == null ? 1 : countPrefab(path, depth + 1),
                limits.objects());
    inAllFiles += count;
    return count;
  }

  /**
   * A wrong path, a cycle and too deep a nesting count as nothing here, since reading reports them.
   */
  private long countPrefab(String path, int depth) {
    try {
      Source prefab = root.source(new AssetPath(path));
      if (depth <= limits.prefabNesting() && byPrefab.putIfAbsent(prefab.name(), 0L) == null) {
        byPrefab.put(prefab.name(), count(prefab, depth));
      }
      return byPrefab.getOrDefault(prefab.name(), 0L);
    } catch (IllegalArgumentException wrongPath) {
      return 0;
    }
  }
}
