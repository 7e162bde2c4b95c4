package dev.orrery.snapshot.net;

/**
 * What {@link RollbackSession#receive} did with a packet. A refused packet changes nothing.
 *
 * @since 1.1.0
 */
public enum PacketResult {
  /** The packet was taken. */
  ACCEPTED,
  /** Refused, since it has arrived before or is out of date. Networks do that; it is no fault. */
  DUPLICATE,
  /** Refused, since it was cut short or changed, or is not a packet of a session. */
  DAMAGED,
  /** Refused, since it has more than {@link RollbackSession#MAX_PACKET_BYTES} bytes. */
  TOO_LARGE,
  /**
   * Refused, since it does not fit this session: it is from or for another player, its sender
   * counts another number of players or was dropped, its place is taken, or its inputs contradict
   * earlier ones or are too far ahead.
   */
  UNEXPECTED
}
