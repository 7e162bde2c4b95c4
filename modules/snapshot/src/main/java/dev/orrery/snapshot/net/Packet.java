package dev.orrery.snapshot.net;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * What one player sends to another. No packet has to arrive: each says what its sender has, and the
 * other side sends the rest again.
 *
 * @param token chosen at random by the guest, to tell it from an earlier guest with the same player
 *     number
 * @param sequence counts the sender's packets to this receiver, from 1
 */
record Packet(int from, int to, int players, long token, long sequence, Body body) {
  /** Means that there is no such tick yet. */
  static final long NO_TICK = -1;

  sealed interface Body {}

  /** A guest asks to join, and for these chunks of the host's snapshot. */
  record Request(List<Integer> chunks) implements Body {
    static final int MAX_CHUNKS = 32;
  }

  /** A part of the snapshot that a guest starts from. */
  record Chunk(int snapshotBytes, int index, ByteBuffer data) implements Body {
    static final int BYTES = 1024;
    static final int MAX_SNAPSHOT_BYTES = 64 << 20;

    static int count(int snapshotBytes) {
      return (snapshotBytes + BYTES - 1) / BYTES;
    }

    static int length(int snapshotBytes, int index) {
      return Math.min(BYTES, snapshotBytes - index * BYTES);
    }
  }

  /**
   * What host and guest tell each other in every frame.
   *
   * @param lead the sender's tick, minus the last tick that it has received from the receiver
   * @param caughtUp from a guest: it is near enough to the host's tick to play
   * @param playsFrom from the host: the first tick whose input comes from the guest
   * @param known for each player, the first tick whose input the sender lacks
   */
  record Update(
      long tick,
      long lead,
      boolean caughtUp,
      long playsFrom,
      Checkpoint checkpoint,
      List<Long> known,
      List<Run> runs)
      implements Body {}

  /** The checksum of a confirmed tick. */
  record Checkpoint(long tick, long checksum) {
    static final Checkpoint NONE = new Checkpoint(NO_TICK, 0);
  }

  /** A player's inputs for ticks in a row. */
  record Run(int player, long firstTick, List<Input> inputs) {
    static final int MAX_INPUTS = 100;

    long end() {
      return firstTick + inputs.size();
    }

    Input at(long tick) {
      return inputs.get((int) (tick - firstTick));
    }
  }
}
