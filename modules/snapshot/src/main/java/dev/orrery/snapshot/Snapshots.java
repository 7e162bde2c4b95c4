package dev.orrery.snapshot;

import com.google.inject.Inject;
import dev.orrery.scene.file.SceneException;
import dev.orrery.snapshot.internal.Checksum;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.ImageRecorder;
import dev.orrery.snapshot.internal.ImageRestorer;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.binary.BinaryForm;
import dev.orrery.snapshot.internal.file.Comparison;
import dev.orrery.world.Captured;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldModule;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Captures a world and restores it in place, and tells whether two worlds have the same state.
 * Inject it, or call {@code world.module(Snapshots.class)}.
 *
 * <pre>{@code
 * Snapshot before = snapshots.capture();
 * world.update(1 / 60f);
 * long expected = snapshots.checksum();
 *
 * snapshots.restore(before);
 * world.update(1 / 60f);                  // world.isReplaying() is true in here
 * assert snapshots.checksum() == expected;
 * }</pre>
 *
 * <p>A world's state is its objects, their components' fields, the order of storage, resources,
 * {@link Captured} fields of modules, the clock, the random source, waiting messages and unread
 * events. Transient and injected fields, the run mode and the pause are not part of it.
 *
 * <p>Call these methods between updates, or in work given to {@link World#submit}. Capturing,
 * restoring and comparing throw {@link IllegalStateException} inside a step, and if the world is
 * closed; capturing and restoring also do inside a loop over chunks. A field whose type cannot be
 * saved makes them throw a {@link SceneException} that names it, and a module's {@code onCapturing}
 * or {@code onRestored} that throws causes a {@link WorldException}.
 */
public final class Snapshots extends WorldModule {
  /**
   * A tag for objects that are only there to be seen, such as particles. The transform of such an
   * object and the fields of its class components are left out of snapshots and checksums, and a
   * restore leaves them as they are. Its existence is still state, since it uses up an id, and so
   * are its data components.
   *
   * @since 1.1.0
   */
  public static final Tag COSMETIC = SnapshotParts.COSMETIC;

  private final SnapshotParts parts;
  private final BinaryForm binary;
  private final ImageRecorder recorder;
  private final ImageRestorer restorer;
  private final Checksum checksum;
  private @Nullable Image forChecksum;

  @Inject
  Snapshots(
      SnapshotParts parts, ImageRecorder recorder, ImageRestorer restorer, BinaryForm binary) {
    this.binary = binary;
    this.restorer = restorer;
    this.parts = parts;
    this.recorder = recorder;
    this.checksum = new Checksum(parts);
  }

  /**
   * Captures the world into a new snapshot.
   *
   * @throws IllegalStateException if a module, component or value could not be restored later, or
   *     deferred work is still queued
   */
  public Snapshot capture() {
    Snapshot snapshot = new Snapshot(this);
    capture(snapshot);
    return snapshot;
  }

  /**
   * Like {@link #capture()}, and throws the same, but overwrites an earlier snapshot and reuses its
   * buffers.
   *
   * @throws IllegalArgumentException if the snapshot is of another world
   */
  public void capture(Snapshot into) {
    checkOwn(into, "capture into");
    parts.enter("capture a snapshot");
    try {
      parts.core.checkRestorable("capture a snapshot");
      into.complete = false;
      recorder.capture(into.image, ImageRecorder.Purpose.RESTORE);
      into.complete = true;
    } finally {
      parts.core.exit();
    }
  }

  /**
   * Puts the world back as it was, in place.
   *
   * <p>An object or component that has existed since the capture keeps its instance, and gets its
   * fields back. One that was created later is destroyed. One that was destroyed later is revived:
   * a new instance gets the old id, and captured references point to it. Callbacks and hooks run
   * for these changes, with {@link World#isRestoring} true. The captured state then overwrites
   * whatever they did to the world.
   *
   * @throws WorldException if a callback or hook throws; the world is restored all the same
   * @throws IllegalArgumentException if the snapshot is of another world, or the last capture into
   *     it failed
   * @throws IllegalStateException if the content of a record resource has changed, or callbacks
   *     keep undoing the restore
   */
  public void restore(Snapshot snapshot) {
    checkOwn(snapshot, "restore");
    if (!snapshot.complete) {
      throw new IllegalArgumentException(Snapshot.incompleteError("restore"));
    }
    parts.enter("restore a snapshot");
    try {
      restorer.restore(snapshot.image);
    } finally {
      parts.core.exit();
    }
  }

  /**
   * Replaces the world's state by what {@link Snapshot#toBytes} gave in any world of the same
   * build, as when a player joins late. Every object that was in the world is destroyed, and the
   * others come back as in {@link #restore(Snapshot)}. The steps that follow are new ones, not
   * replays.
   *
   * @throws SceneException with the world unchanged, if the bytes are damaged, of another build, or
   *     past the limits
   * @throws WorldException if a callback or hook throws; the world is restored all the same
   * @since 1.1.0
   */
  public void restore(byte[] bytes) {
    parts.enter("restore a snapshot");
    try {
      restorer.restore(binary.read(bytes));
    } finally {
      parts.core.exit();
    }
  }

  long checksumOf(Image image) {
    parts.guard.checkChange("take a snapshot's checksum");
    return checksum.of(image);
  }

  byte[] bytesOf(Image image) {
    parts.guard.checkChange("turn a snapshot into bytes");
    return binary.write(image);
  }

  /**
   * Makes the following steps count as new ones. Without this, the steps after a restore count as
   * {@link World#isReplaying replays} until the world is back at the highest tick that it had
   * reached.
   *
   * @throws IllegalStateException if the world {@linkplain World cannot be changed now}
   */
  public void endReplay() {
    parts.guard.checkChange("end a replay");
    parts.core.endReplay();
  }

  /**
   * Creates an empty ring that keeps this world's last {@code capacity} snapshots.
   *
   * @throws IllegalArgumentException if the capacity is less than 1
   */
  public SnapshotRing ring(int capacity) {
    return new SnapshotRing(this, capacity);
  }

  /**
   * A hash of the world's state, which is the same in any run, on any number of threads and on any
   * JDK. Compare it only between runs of one build of a game.
   */
  public long checksum() {
    parts.core.enter("take a checksum");
    try {
      if (forChecksum == null) {
        forChecksum = new Image();
      }
      recorder.capture(forChecksum, ImageRecorder.Purpose.COMPARE);
      return checksum.of(forChecksum);
    } finally {
      parts.core.exit();
    }
  }

  /**
   * Returns the first field in which another world differs from this one, or null if their state is
   * the same.
   *
   * @throws NoSuchElementException if the other world was created without {@link SnapshotModule}
   */
  public @Nullable Desync firstDifference(World other) {
    Snapshots there = other.module(Snapshots.class);
    SnapshotParts others = there.parts;
    if (others == parts) {
      return null;
    }
    parts.core.enter("compare worlds");
    try {
      others.core.enter("compare worlds");
      try {
        Comparison found =
            Comparison.first(parts, captureToCompare(), others, there.captureToCompare());
        return found == null
            ? null
            : new Desync(found.subject(), found.field(), found.left(), found.right());
      } finally {
        others.core.exit();
      }
    } finally {
      parts.core.exit();
    }
  }

  private Image captureToCompare() {
    Image image = new Image();
    recorder.capture(image, ImageRecorder.Purpose.COMPARE);
    return image;
  }

  @Override
  protected void onCleared() {
    // It holds the components that the last checksum saw.
    forChecksum = null;
  }

  private void checkOwn(Snapshot snapshot, String action) {
    if (snapshot.source != this) {
      throw new IllegalArgumentException(
          "Cannot %s the %s in another world: a snapshot belongs to one. Use its toBytes(), or SavedGames, to move state between worlds."
              .formatted(action, snapshot));
    }
  }
}
