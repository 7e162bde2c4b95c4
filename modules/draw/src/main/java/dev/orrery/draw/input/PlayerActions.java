package dev.orrery.draw.input;

/**
 * What one player does in this step, by the names of an {@link ActionMap}.
 *
 * @since 1.1.0
 */
public sealed interface PlayerActions permits Actions, Actions.Player {
  /** Returns the map that gives the input its meaning. */
  ActionMap map();

  /** Returns the player's whole input in this step, to record or to send. */
  long input();

  /** Returns the player's whole input in the step before. */
  long previousInput();

  /**
   * Returns whether the action is down in this step.
   *
   * @throws IllegalArgumentException if the map has no such action
   */
  default boolean isDown(String action) {
    return map().isDown(input(), action);
  }

  /**
   * Returns whether the action is down, and was not in the step before.
   *
   * @throws IllegalArgumentException if the map has no such action
   */
  default boolean wasPressed(String action) {
    return map().isDown(input() & ~previousInput(), action);
  }

  /**
   * Returns whether the action was down in the step before, and is not now.
   *
   * @throws IllegalArgumentException if the map has no such action
   */
  default boolean wasReleased(String action) {
    return map().isDown(previousInput() & ~input(), action);
  }

  /**
   * Returns an axis, from -1 to 1.
   *
   * @throws IllegalArgumentException if the map has no such axis
   */
  default float axis(String axis) {
    return map().axis(input(), axis);
  }

  /**
   * Returns the x of the player's pointer in world units.
   *
   * @throws IllegalStateException if the map has no pointer
   */
  default float pointerX() {
    return map().pointerX(input());
  }

  /**
   * Returns the y of the player's pointer in world units.
   *
   * @throws IllegalStateException if the map has no pointer
   */
  default float pointerY() {
    return map().pointerY(input());
  }
}
