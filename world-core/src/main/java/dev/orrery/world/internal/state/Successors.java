package dev.orrery.world.internal.state;

import com.google.common.collect.MapMaker;
import java.lang.ref.WeakReference;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Knows which new instance a restore made for each dead one. So a second restore keeps what the
 * first brought back, and never mistakes a stranger that has the same id for it.
 */
public final class Successors {
  /** The instances that have stood for one object or component. */
  private static final class Lineage {
    // Weak, since the newest may refer to an older one, which is a key of the map.
    WeakReference<Object> newest = new WeakReference<>(null);
  }

  // Weak, and by identity: an entry matters only while something holds its instance.
  private final Map<Object, Lineage> lineages =
      new MapMaker().concurrencyLevel(1).weakKeys().makeMap();

  // In the restore under way, the captured instances that another stands for.
  private final IdentityHashMap<Object, Object> replaced = new IdentityHashMap<>();

  /** The newest instance in the line of a captured one, alive or not. */
  Object latest(Object captured) {
    Lineage lineage = lineages.get(captured);
    Object newest = lineage == null ? null : lineage.newest.get();
    return newest == null ? captured : newest;
  }

  void succeed(Object dead, Object successor) {
    Lineage lineage = lineages.computeIfAbsent(dead, unused -> new Lineage());
    lineage.newest = new WeakReference<>(successor);
    lineages.put(successor, lineage);
  }

  void standsFor(Object captured, Object current) {
    if (captured != current) {
      replaced.put(captured, current);
    }
  }

  Object current(Object captured) {
    return replaced.isEmpty() ? captured : replaced.getOrDefault(captured, captured);
  }

  void endRound() {
    if (!replaced.isEmpty()) {
      replaced.clear();
    }
  }
}
