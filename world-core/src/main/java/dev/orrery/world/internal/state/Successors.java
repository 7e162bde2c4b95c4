package dev.orrery.world.internal.state;

import com.google.common.collect.MapMaker;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Knows which new instance a restore made for each dead one. So a second restore keeps what the
 * first brought back, and never mistakes a stranger that has the same id for it.
 */
public final class Successors {
  // Weak, and by identity: an entry matters only while some snapshot holds the dead instance.
  private final Map<Object, Object> next = new MapMaker().concurrencyLevel(1).weakKeys().makeMap();

  // In the restore under way, the captured instances that another stands for.
  private final IdentityHashMap<Object, Object> replaced = new IdentityHashMap<>();

  /** The newest instance in the line of a captured one, alive or not. */
  Object latest(Object captured) {
    Object latest = captured;
    int steps = 0;
    for (Object after = next.get(latest); after != null; after = next.get(latest)) {
      latest = after;
      steps++;
    }
    if (steps > 1) {
      // Cuts the line short, so that the instances between can be collected.
      next.put(captured, latest);
    }
    return latest;
  }

  void succeed(Object dead, Object successor) {
    next.put(dead, successor);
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
