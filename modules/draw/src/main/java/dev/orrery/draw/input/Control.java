package dev.orrery.draw.input;

/**
 * Something that a player can press, and so that an action can be bound to: a {@link KeyCode} or a
 * {@link GamepadControl}.
 *
 * @since 1.1.0
 */
public sealed interface Control permits KeyCode, GamepadControl {
  /** Returns the name of the constant, which no other control has. Saved bindings use it. */
  String name();
}
