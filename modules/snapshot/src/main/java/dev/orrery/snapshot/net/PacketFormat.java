package dev.orrery.snapshot.net;

import static dev.orrery.snapshot.net.Envelope.check;

import dev.orrery.snapshot.net.Packet.Checkpoint;
import dev.orrery.snapshot.net.Packet.Chunk;
import dev.orrery.snapshot.net.Packet.Request;
import dev.orrery.snapshot.net.Packet.Run;
import dev.orrery.snapshot.net.Packet.Update;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes packets as bytes, and reads them. */
final class PacketFormat {
  /** What an update has left for its runs, after its other fields. */
  static final int ROOM_FOR_RUNS = RollbackSession.MAX_PACKET_BYTES - 160;

  // "ORP1". Change it whenever the layout changes.
  private static final int FORMAT = 0x4F525031;
  private static final byte REQUEST = 0;
  private static final byte CHUNK = 1;
  private static final byte UPDATE = 2;

  private PacketFormat() {}

  static int bytesOf(Run run) {
    return 2 + Long.BYTES + run.inputs().size() * Input.BYTES;
  }

  static byte[] write(Packet packet) {
    ByteBuffer out = Envelope.begin(FORMAT, RollbackSession.MAX_PACKET_BYTES);
    out.put((byte) packet.from()).put((byte) packet.to()).put((byte) packet.players());
    out.putLong(packet.token()).putLong(packet.sequence());
    if (packet.body() instanceof Request request) {
      out.put(REQUEST).put((byte) request.chunks().size());
      request.chunks().forEach(out::putInt);
    } else if (packet.body() instanceof Chunk chunk) {
      out.put(CHUNK).putInt(chunk.snapshotBytes()).putInt(chunk.index());
      out.put(chunk.data().duplicate());
    } else {
      writeUpdate((Update) packet.body(), out.put(UPDATE));
    }
    return Envelope.finish(out);
  }

  private static void writeUpdate(Update update, ByteBuffer out) {
    out.putLong(update.tick()).putLong(update.lead());
    out.put((byte) (update.caughtUp() ? 1 : 0)).putLong(update.playsFrom());
    out.putLong(update.checkpoint().tick()).putLong(update.checkpoint().checksum());
    update.known().forEach(out::putLong);
    out.put((byte) update.runs().size());
    for (Run run : update.runs()) {
      out.put((byte) run.player()).putLong(run.firstTick()).put((byte) run.inputs().size());
      run.inputs().forEach(input -> input.write(out));
    }
  }

  /** Returns null if the bytes are damaged. */
  static @Nullable Packet read(byte[] bytes) {
    try {
      ByteBuffer in = Envelope.open(FORMAT, bytes);
      int from = in.get();
      int to = in.get();
      int players = in.get();
      Packet packet =
          new Packet(from, to, players, in.getLong(), in.getLong(), readBody(in, players));
      return in.hasRemaining() || packet.sequence() < 1 ? null : packet;
    } catch (IllegalArgumentException | BufferUnderflowException damaged) {
      return null;
    }
  }

  private static Packet.Body readBody(ByteBuffer in, int players) {
    return switch (in.get()) {
      case REQUEST -> new Request(list(in.get(), Request.MAX_CHUNKS, in::getInt));
      case CHUNK -> readChunk(in);
      case UPDATE ->
          new Update(
              in.getLong(),
              in.getLong(),
              in.get() != 0,
              in.getLong(),
              new Checkpoint(in.getLong(), in.getLong()),
              list(players, RollbackSession.MAX_PLAYERS, in::getLong),
              list(in.get(), players, () -> readRun(in, players)));
      default -> throw new IllegalArgumentException("no such kind of packet");
    };
  }

  private static Chunk readChunk(ByteBuffer in) {
    int total = in.getInt();
    int index = in.getInt();
    check(total > 0 && total <= Chunk.MAX_SNAPSHOT_BYTES, "no such size of snapshot");
    check(index >= 0 && index < Chunk.count(total), "no such chunk");
    byte[] data = new byte[Chunk.length(total, index)];
    in.get(data);
    return new Chunk(total, index, ByteBuffer.wrap(data));
  }

  private static Run readRun(ByteBuffer in, int players) {
    int player = in.get();
    check(player >= 0 && player < players, "no such player");
    return new Run(player, in.getLong(), list(in.get(), Run.MAX_INPUTS, () -> Input.read(in)));
  }

  private static <T> List<T> list(int count, int max, Supplier<T> next) {
    check(count >= 0 && count <= max, "no such count");
    return Stream.generate(next).limit(count).toList();
  }
}
