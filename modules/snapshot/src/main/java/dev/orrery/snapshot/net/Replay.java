package dev.orrery.snapshot.net;

import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.World;
import java.util.NoSuchElementException;
import java.util.function.Consumer;

/**
 * Plays back a {@link RollbackSession#recording recording}, in any world of the same build.
 *
 * <pre>{@code
 * Replay replay = Replay.start(recording, world, game::step);
 * while (replay.advance()) {
 *   world.present(1 / 60f, 1);
 * }
 * }</pre>
 *
 * @since 1.1.0
 */
public final class Replay {
  private final Recording recording;
  private final World world;
  private final Consumer<PlayerInputs> step;

  private Replay(Recording recording, World world, Consumer<PlayerInputs> step) {
    this.recording = recording;
    this.world = world;
    this.step = step;
  }

  /**
   * Replaces the world's state by the one at which the recording begins.
   *
   * @param step the function that the session was given, for this world
   * @throws IllegalArgumentException with the world unchanged, if the bytes are not a complete
   *     recording
   * @throws dev.orrery.scene.file.SceneException with the world unchanged, if it is of another
   *     build
   * @throws NoSuchElementException if the world was created without {@link
   *     dev.orrery.snapshot.SnapshotModule}
   * @since 1.1.0
   */
  public static Replay start(byte[] recording, World world, Consumer<PlayerInputs> step) {
    Recording read;
    try {
      read = new Recording(recording);
    } catch (IllegalArgumentException damaged) {
      throw new IllegalArgumentException(
          "Cannot play the recording: %s. Pass what RollbackSession.recording() returned."
              .formatted(damaged.getMessage()),
          damaged);
    }
    world.module(Snapshots.class).restore(read.snapshot);
    return new Replay(read, world, step);
  }

  /**
   * Runs the next recorded step, or returns false if there is none.
   *
   * @throws IllegalStateException if the step function does not update the world once, or the world
   *     differs from the recorded one, which is checked at every eighth tick
   * @since 1.1.0
   */
  public boolean advance() {
    if (!recording.hasNext()) {
      return false;
    }
    Timeline.runStep(world, step, recording.nextInputs());
    long tick = world.clock().tick();
    if (Recording.hasChecksum(tick)
        && recording.nextChecksum() != world.module(Snapshots.class).checksum()) {
      throw new IllegalStateException(
          "At tick %d, %s differs from the recorded game. Play it with the same build and step function, and let only the inputs change the world."
              .formatted(tick, world));
    }
    return true;
  }
}
