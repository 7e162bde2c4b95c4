package dev.orrery.snapshot.net;

import org.jspecify.annotations.Nullable;

/** What differs between the host's session and a guest's. */
interface Peer {
  /** Returns null until a guest has the host's snapshot. */
  @Nullable Timeline timeline();

  /**
   * Accepts or refuses an undamaged packet that is addressed to this player. It does not touch the
   * world.
   */
  PacketResult receive(Packet packet);

  /** Runs one frame, and returns whether the local input was used. */
  boolean advance(Input input);
}
