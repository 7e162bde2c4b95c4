package dev.orrery.snapshot.net;

import java.util.List;

/**
 * Every player's input for one step. An input is a {@code long} whose meaning is up to the game. It
 * may be a prediction, in which case the step is run again if it proves wrong.
 *
 * @since 1.1.0
 */
public final class PlayerInputs {
  final List<Input> all;

  PlayerInputs(List<Input> all) {
    this.all = all;
  }

  /**
   * Returns the number of players that the session was built for, present or not.
   *
   * @since 1.1.0
   */
  public int playerCount() {
    return all.size();
  }

  /**
   * Returns a player's input, which is 0 if the player is not present.
   *
   * @throws IndexOutOfBoundsException if the session has no such player
   * @since 1.1.0
   */
  public long of(int player) {
    return all.get(player).value();
  }

  /**
   * Returns whether a player has joined and has not been dropped. It changes at the same tick
   * foreverybody, so a step may create or destroy the player's objects by it.
   *
   * @throws IndexOutOfBoundsException if the session has no such player
   * @since 1.1.0
   */
  public boolean isPresent(int player) {
    return all.get(player).present();
  }
}
