package dev.orrery.snapshot;

import dev.orrery.snapshot.internal.Image;

/**
 * The state of one world between two updates, in memory.
 *
 * <pre>{@code
 * Snapshot checkpoint = snapshots.capture();
 * snapshots.restore(checkpoint);   // as often as you like
 * snapshots.capture(checkpoint);   // overwrites it, and reuses its buffers
 * }</pre>
 *
 * <p>It belongs to the world that it was taken of, and keeps that world from being collected. To
 * move state to another world or process, use {@link SavedGames}.
 */
public final class Snapshot {
  final Snapshots source;
  final Image image = new Image();

  /** False while a capture is under way, and so after one that failed. */
  boolean whole;

  Snapshot(Snapshots source) {
    this.source = source;
  }

  /** The tick of the world's clock when this was captured. */
  public long tick() {
    return image.world.tick;
  }

  @Override
  public String toString() {
    return "snapshot of " + source.world() + " at tick " + tick();
  }
}
