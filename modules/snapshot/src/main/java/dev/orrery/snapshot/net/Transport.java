package dev.orrery.snapshot.net;

/**
 * Carries a session's packets to the other players, as a UDP socket does. It may lose, delay,
 * repeat and reorder them.
 *
 * @since 1.1.0
 */
@FunctionalInterface
public interface Transport {
  /**
   * Sends a packet, for the other side to give to {@link RollbackSession#receive}. The transport
   * may keep the array, which has at most {@link RollbackSession#MAX_PACKET_BYTES} bytes.
   *
   * @since 1.1.0
   */
  void send(int toPlayer, byte[] packet);
}
