package dev.orrery.draw.input;

/**
 * A button, a trigger or one direction of a stick. Each has a {@link Gamepad#value value} from 0 to
 * 1, and counts as down from half way.
 *
 * @since 1.1.0
 */
public enum GamepadControl implements Control {
  /** The lowest of the four face buttons: A on an Xbox pad, the cross on a PlayStation pad. */
  SOUTH,
  /** The right face button: B, or the circle. */
  EAST,
  /** The left face button: X, or the square. */
  WEST,
  /** The top face button: Y, or the triangle. */
  NORTH,
  BACK,
  START,
  LEFT_BUMPER,
  RIGHT_BUMPER,
  LEFT_TRIGGER,
  RIGHT_TRIGGER,
  DPAD_LEFT,
  DPAD_RIGHT,
  DPAD_UP,
  DPAD_DOWN,
  LEFT_STICK_LEFT,
  LEFT_STICK_RIGHT,
  LEFT_STICK_UP,
  LEFT_STICK_DOWN,
  LEFT_STICK_CLICK,
  RIGHT_STICK_LEFT,
  RIGHT_STICK_RIGHT,
  RIGHT_STICK_UP,
  RIGHT_STICK_DOWN,
  RIGHT_STICK_CLICK
}
