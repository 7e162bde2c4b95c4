package dev.orrery.draw.input;

/**
 * What one player does in this step, by the names of an {@link ActionMap}. A method that takes a
 * name throws {@link IllegalArgumentException} if the map lacks it.
 *
 * @since 1.1.0
 */
public sealed interface PlayerActions permits Actions, Actions.Player {
  /** Returns the map that gives the input its meaning. */
  ActionMap map();

  /** Returns the player's whole input in this step, to record or to send. */
  long value();

  /** Returns the player's whole input in the step before. */
  long previousValue();

  /** Returns whether the action is down in this step. */
  default boolean isDown(String action) {
    return map().isDown(value(), action);
  }

  /** Returns whether the action is down, and was not in the step before. */
  default boolean wasPressed(String action) {
    return map().isDown(value() & ~previousValue(), action);
  }

  /** Returns whether the action was down in the step before, and is not now. */
  default boolean wasReleased(String action) {
    return map().isDown(previousValue() & ~value(), action);
  }

  /** Returns an axis, from -1 to 1. */
  default float axis(String axis) {
    return map().axis(value(), axis);
  }

  /**
   * Returns the x of the player's pointer in world units.
   *
   * @throws IllegalStateException if the map has no pointer
   */
  default float pointerX() {
    return map().pointerX(value());
  }

  /**
   * Returns the y of the player's pointer in world units.
   *
   * @throws IllegalStateException if the map has no pointer
   */
  default float pointerY() {
    return map().pointerY(value());
  }
}
