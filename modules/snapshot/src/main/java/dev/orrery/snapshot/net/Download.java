package dev.orrery.snapshot.net;

import dev.orrery.snapshot.net.Packet.Chunk;
import dev.orrery.snapshot.net.Packet.Request;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Collects the chunks of the snapshot that a guest starts from. */
final class Download {
  private final BitSet missing = new BitSet();
  private byte[] bytes = {};
  private int nextToRequest;

  Download() {
    // The first chunk tells how many there are.
    missing.set(0);
  }

  boolean isComplete() {
    return missing.isEmpty();
  }

  byte[] bytes() {
    return bytes;
  }

  PacketResult add(Chunk chunk) {
    if (bytes.length == 0) {
      bytes = new byte[chunk.snapshotBytes()];
      missing.set(0, Chunk.count(bytes.length));
    }
    if (chunk.snapshotBytes() != bytes.length) {
      return PacketResult.UNEXPECTED;
    }
    if (!missing.get(chunk.index())) {
      return PacketResult.DUPLICATE;
    }
    missing.clear(chunk.index());
    chunk.data().get(bytes, chunk.index() * Chunk.BYTES, chunk.data().remaining());
    return PacketResult.ACCEPTED;
  }

  /** Goes round the missing chunks, so that those which are on their way have time to arrive. */
  Request nextRequest() {
    List<Integer> chunks = new ArrayList<>();
    int count = Math.min(missing.cardinality(), Request.MAX_CHUNKS);
    while (chunks.size() < count) {
      int index = missing.nextSetBit(nextToRequest);
      if (index >= 0) {
        chunks.add(index);
      }
      nextToRequest = index + 1;
    }
    return new Request(chunks);
  }
}
