package dev.orrery.snapshot.net;

/**
 * What {@link RollbackSession#receive} did with a packet. A refused packet changes nothing.
 *
 * @since 1.1.0
 */
public enum PacketResult {
  /** The packet was accepted. */
  ACCEPTED,
  /** Refused, since it has arrived before or is out of date. This is normal on a network. */
  DUPLICATE,
  /** Refused, since it was cut short or changed, or is not a packet of a session. */
  DAMAGED,
  /** Refused, since it has more than {@link RollbackSession#MAX_PACKET_BYTES} bytes. */
  TOO_LARGE,
  /**
   * Refused, since it does not fit this session: it is from or for another player, its sender's
   * session has another number of players, its sender was dropped, another guest has that player
   * number, or its inputs contradict earlier ones or are too far ahead.
   */
  UNEXPECTED
}
