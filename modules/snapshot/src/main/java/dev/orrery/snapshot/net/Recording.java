package dev.orrery.snapshot.net;

import static dev.orrery.snapshot.net.Envelope.check;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;

/**
 * The format of a recorded game: a snapshot, then each step's inputs, with a checksum after those
 * that lead to every eighth tick. An instance reads one from front to back.
 */
final class Recording {
  static final int CHECKSUM_INTERVAL = 8;

  // "ORR1". Change it whenever the layout changes.
  private static final int FORMAT = 0x4F525231;
  private static final int HEADER_BYTES = 1 + Long.BYTES + 2 * Integer.BYTES;

  final byte[] snapshot;

  private final ByteBuffer in;
  private final int players;

  /** Throws {@link IllegalArgumentException} if the bytes are not a whole recording. */
  Recording(byte[] bytes) {
    in = Envelope.open(FORMAT, bytes.clone());
    check(in.remaining() >= HEADER_BYTES, "its header is cut short");
    players = in.get();
    long start = in.getLong();
    int steps = in.getInt();
    int snapshotBytes = in.getInt();
    check(
        players > 0
            && players <= RollbackSession.MAX_PLAYERS
            && start >= 0
            && steps >= 0
            && snapshotBytes >= 0
            && in.remaining() == snapshotBytes + stepBytes(players, start, start + steps),
        "its header does not match its length");
    snapshot = new byte[snapshotBytes];
    in.get(snapshot);
  }

  static byte[] write(
      byte[] snapshot, long start, long end, List<InputLog> logs, List<Long> checksums) {
    long size =
        Envelope.BYTES + HEADER_BYTES + stepBytes(logs.size(), start, end) + snapshot.length;
    ByteBuffer out = Envelope.begin(FORMAT, Math.toIntExact(size));
    out.put((byte) logs.size()).putLong(start).putInt((int) (end - start));
    out.putInt(snapshot.length).put(snapshot);
    for (long tick = start; tick < end; tick++) {
      for (InputLog log : logs) {
        log.at(tick).write(out);
      }
      if (hasChecksum(tick + 1)) {
        out.putLong(checksums.get(checksumCount(start, tick)));
      }
    }
    return Envelope.finish(out);
  }

  boolean hasNext() {
    return in.hasRemaining();
  }

  List<Input> nextInputs() {
    return Stream.generate(() -> Input.read(in)).limit(players).toList();
  }

  long nextChecksum() {
    return in.getLong();
  }

  static boolean hasChecksum(long tick) {
    return tick % CHECKSUM_INTERVAL == 0;
  }

  /** Counts the ticks that have a checksum, after the start and up to and including the end. */
  static int checksumCount(long start, long end) {
    return (int) (end / CHECKSUM_INTERVAL - start / CHECKSUM_INTERVAL);
  }

  private static long stepBytes(int players, long start, long end) {
    return (end - start) * players * Input.BYTES + (long) checksumCount(start, end) * Long.BYTES;
  }
}
