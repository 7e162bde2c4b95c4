package dev.orrery.editor.internal.files;

import com.google.common.graph.Traverser;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds which files use which prefabs. It searches their text instead of loading them, so it also
 * sees into files that do not load.
 */
public final class PrefabUses {
  private static final Pattern USE =
      Pattern.compile(
          "prefab[\"']?\\s*:\\s*(?:\"([^\"\\n]+)\"|'([^'\\n]+)')", Pattern.CASE_INSENSITIVE);

  private PrefabUses() {}

  /** Returns the scenes and prefabs in a folder that hold a prefab, directly or through others. */
  public static List<AssetPath> usersOf(Path folder, AssetPath prefab) {
    AssetRoot root = AssetRoot.folder(folder);
    Map<AssetPath, List<AssetPath>> users = new HashMap<>();
    for (AssetPath file : AssetFolders.scenesAndPrefabsIn(folder)) {
      if (!file.equals(prefab)) {
        namedIn(root, file)
            .forEach(used -> users.computeIfAbsent(used, key -> new ArrayList<>()).add(file));
      }
    }
    List<AssetPath> found = new ArrayList<>();
    Traverser.<AssetPath>forGraph(path -> users.getOrDefault(path, List.of()))
        .breadthFirst(users.getOrDefault(prefab, List.of()))
        .forEach(found::add);
    found.sort(Comparator.comparing(AssetPath::path));
    return found;
  }

  /** Returns these prefabs, and all that are inside them. */
  public static Set<AssetPath> withNested(AssetRoot root, Collection<AssetPath> prefabs) {
    Set<AssetPath> all = new LinkedHashSet<>();
    Traverser.<AssetPath>forGraph(path -> namedIn(root, path))
        .breadthFirst(prefabs.stream().map(AssetPath::normalized).toList())
        .forEach(all::add);
    return all;
  }

  private static List<AssetPath> namedIn(AssetRoot root, AssetPath file) {
    try (InputStream in = root.open(file)) {
      // Without its zero bytes, UTF-16 reads well enough to find paths in.
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\0", "");
      return USE.matcher(text)
          .results()
          .map(match -> match.group(1) != null ? match.group(1) : match.group(2))
          .distinct()
          .filter(path -> !path.isBlank())
          .map(path -> new AssetPath(path).normalized())
          .toList();
    } catch (IOException missing) {
      return List.of();
    }
  }
}
