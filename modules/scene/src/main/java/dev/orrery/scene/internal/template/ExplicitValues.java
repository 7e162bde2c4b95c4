package dev.orrery.scene.internal.template;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What one entry or override states explicitly. Saving writes it even if it equals the prefab's.
 */
public final class ExplicitValues {
  /** The keys, such as {@code position}, that override the prefab's, as {@link Key#bit bits}. */
  public int keys;

  /** By position in the node: the fields that override the prefab's, and the {@code $} keys. */
  public final Map<Integer, Set<String>> names = new HashMap<>(2);

  /** The entry's {@code lastIds}. */
  public Map<String, Integer> lastIds = Map.of();

  public void add(int position, String name) {
    names.computeIfAbsent(position, unused -> new HashSet<>()).add(name);
  }

  public Set<String> namesAt(int position) {
    return names.getOrDefault(position, Set.of());
  }
}
