package dev.orrery.world;

import dev.orrery.world.internal.base.SparseBits;
import dev.orrery.world.internal.wiring.WorldParts;
import java.util.function.Consumer;

/**
 * Tells a module which objects have moved, so that it can keep a spatial index or an outside system
 * up to date without looking at the objects that stand still.
 *
 * <pre>{@code
 * MoveTracker moves = world().trackMoves();   // in initialize
 * moves.drain(object -> reindex(object));     // in an update function
 * }</pre>
 *
 * <p>It reports each object whose own transform, or an ancestor's, was written since the last
 * drain, once. It may report one that ended up where it was. It does not report destroyed objects,
 * and after a restore it reports every object that has been moved or put in a tree. Keep it in a
 * field: a tracker that is garbage-collected stops tracking.
 */
public final class MoveTracker implements AutoCloseable {
  private final WorldParts parts;
  private final SparseBits moved = new SparseBits();

  MoveTracker(WorldParts parts) {
    this.parts = parts;
    parts.transforms.addTracker(moved);
  }

  /**
   * Passes each object that has moved since the last drain to the action, in a deterministic order.
   * In {@link Phase#ASYNC} it passes none, and keeps them for the next drain.
   */
  public void drain(Consumer<GameObject> action) {
    if (parts.guard.isAsync()) {
      return;
    }
    parts.transforms.flush();
    for (int node = moved.next(0); node >= 0; node = moved.next(node + 1)) {
      moved.clear(node);
      action.accept(parts.objects.instance(parts.tree.object(node)));
    }
  }

  /** Stops tracking. Closing the world does so too. */
  @Override
  public void close() {
    parts.transforms.removeTracker(moved);
  }
}
