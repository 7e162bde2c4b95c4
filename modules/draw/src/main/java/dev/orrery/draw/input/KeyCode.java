package dev.orrery.draw.input;

/**
 * A key of the keyboard or a button of the pointer, as in {@code input.isDown(KeyCode.SPACE)}.
 *
 * <p>A code names a place on the keyboard by what a US keyboard has there, so {@link #W} is above
 * {@link #S} on every layout. For letters as the player means them, read {@link Input#typedText}.
 *
 * <p>The two shift, control, alt and enter keys have one code each, which is down while either is.
 * A touch is {@link #POINTER_LEFT}.
 */
public enum KeyCode implements Control {
  A,
  B,
  C,
  D,
  E,
  F,
  G,
  H,
  I,
  J,
  K,
  L,
  M,
  N,
  O,
  P,
  Q,
  R,
  S,
  T,
  U,
  V,
  W,
  X,
  Y,
  Z,
  DIGIT_0,
  DIGIT_1,
  DIGIT_2,
  DIGIT_3,
  DIGIT_4,
  DIGIT_5,
  DIGIT_6,
  DIGIT_7,
  DIGIT_8,
  DIGIT_9,
  F1,
  F2,
  F3,
  F4,
  F5,
  F6,
  F7,
  F8,
  F9,
  F10,
  F11,
  F12,
  LEFT,
  RIGHT,
  UP,
  DOWN,
  SPACE,
  ENTER,
  ESCAPE,
  TAB,
  BACKSPACE,
  DELETE,
  INSERT,
  HOME,
  END,
  PAGE_UP,
  PAGE_DOWN,
  SHIFT,
  CONTROL,
  ALT,
  MINUS,
  EQUALS,
  COMMA,
  PERIOD,
  SLASH,
  BACKSLASH,
  SEMICOLON,
  APOSTROPHE,
  GRAVE,
  LEFT_BRACKET,
  RIGHT_BRACKET,
  POINTER_LEFT,
  POINTER_MIDDLE,
  POINTER_RIGHT,
  /**
   * The 0 of the numpad, with or without Num Lock.
   *
   * @since 1.1.0
   */
  NUMPAD_0,
  /**
   * The 1 of the numpad, with or without Num Lock.
   *
   * @since 1.1.0
   */
  NUMPAD_1,
  /**
   * The 2 of the numpad, with or without Num Lock.
   *
   * @since 1.1.0
   */
  NUMPAD_2,
  /**
   * The 3 of the numpad, with or without Num Lock.
   *
   * @since 1.1.0
   */
  NUMPAD_3,
  /**
   * The 4 of the numpad, with or without Num Lock.
   *
   * @since 1.1.0
   */
  NUMPAD_4,
  /**
   * The 5 of the numpad, with or without Num Lock.
   *
   * @since 1.1.0
   */
  NUMPAD_5,
  /**
   * The 6 of the numpad, with or without Num Lock.
   *
   * @since 1.1.0
   */
  NUMPAD_6,
  /**
   * The 7 of the numpad, with or without Num Lock.
   *
   * @since 1.1.0
   */
  NUMPAD_7,
  /**
   * The 8 of the numpad, with or without Num Lock.
   *
   * @since 1.1.0
   */
  NUMPAD_8,
  /**
   * The 9 of the numpad, with or without Num Lock.
   *
   * @since 1.1.0
   */
  NUMPAD_9,
  /**
   * The plus of the numpad.
   *
   * @since 1.1.0
   */
  NUMPAD_ADD,
  /**
   * The minus of the numpad.
   *
   * @since 1.1.0
   */
  NUMPAD_SUBTRACT,
  /**
   * The star of the numpad.
   *
   * @since 1.1.0
   */
  NUMPAD_MULTIPLY,
  /**
   * The slash of the numpad.
   *
   * @since 1.1.0
   */
  NUMPAD_DIVIDE,
  /**
   * The decimal point of the numpad.
   *
   * @since 1.1.0
   */
  NUMPAD_DECIMAL,
  /**
   * Tapped when the wheel has turned a notch away from the player.
   *
   * @since 1.1.0
   */
  WHEEL_UP,
  /**
   * Tapped when the wheel has turned a notch towards the player.
   *
   * @since 1.1.0
   */
  WHEEL_DOWN
}
