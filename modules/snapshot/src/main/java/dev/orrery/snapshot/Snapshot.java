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
 * <p>It belongs to the world that it was captured from, and keeps that world from being
 * garbage-collected. To move state to another world or process, use {@link #toBytes} or {@link
 * SavedGames}.
 */
public final class Snapshot {
  final Snapshots source;
  final Image image = new Image();

  /** False while a capture is under way, and so after one that failed. */
  boolean complete;

  Snapshot(Snapshots source) {
    this.source = source;
  }

  /** The tick of the world's clock when this was captured. */
  public long tick() {
    return image.world.tick;
  }

  /**
   * Returns what {@link Snapshots#checksum} gave, or would have given, when this was captured. Call
   * it on the thread that uses the world.
   *
   * @throws IllegalStateException if the last capture into this snapshot failed, or the world
   *     {@linkplain dev.orrery.world.World cannot be changed now}
   * @since 1.1.0
   */
  public long checksum() {
    return source.checksumOf(completeImage("take the checksum of"));
  }

  /**
   * Returns this snapshot in a compact binary form, for {@link Snapshots#restore(byte[])} in
   * another process of the same build. It is not for storing: use {@link SavedGames} for that. Call
   * it on the thread that uses the world.
   *
   * @throws dev.orrery.scene.file.SceneException naming what the other process could not create, as
   *     a saved game does
   * @throws IllegalStateException if the last capture into this snapshot failed, or the world
   *     {@linkplain dev.orrery.world.World cannot be changed now}
   * @since 1.1.0
   */
  public byte[] toBytes() {
    return source.bytesOf(completeImage("write"));
  }

  private Image completeImage(String action) {
    if (!complete) {
      throw new IllegalStateException(incompleteError(action));
    }
    return image;
  }

  static String incompleteError(String action) {
    return "Cannot "
        + action
        + " this snapshot: the last capture into it failed. Capture into it again.";
  }

  @Override
  public String toString() {
    return "snapshot of " + source.world() + " at tick " + tick();
  }
}
