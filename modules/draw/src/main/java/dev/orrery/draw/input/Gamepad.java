package dev.orrery.draw.input;

/**
 * One gamepad, as a step sees it. Most games read {@link Actions} instead.
 *
 * <pre>{@code
 * Gamepad pad = input.gamepad(0);
 * if (pad.wasPressed(GamepadControl.SOUTH)) { jump(); }
 * throttle = pad.value(GamepadControl.RIGHT_TRIGGER);
 * }</pre>
 *
 * <p>It is fed and read by the same rules as the keys of {@link Input}. While it is not connected,
 * all its controls are at rest.
 *
 * @since 1.1.0
 */
public final class Gamepad {
  final Buttons<GamepadControl> buttons = new Buttons<>(GamepadControl.values());

  private final Input input;
  private boolean fedConnected;
  private boolean connected;

  Gamepad(Input input) {
    this.input = input;
  }

  /** Returns whether a gamepad is connected to this slot. */
  public boolean isConnected() {
    return connected;
  }

  /** Returns how far a control is pushed, from 0 to 1, with no dead zone. */
  public float value(GamepadControl control) {
    return buttons.value(control);
  }

  /** Returns whether the control is down in this step. */
  public boolean isDown(GamepadControl control) {
    return buttons.isDown(control);
  }

  /** Returns whether this is the one step that sees a press of the control. */
  public boolean wasPressed(GamepadControl control) {
    return buttons.wasPressed(control);
  }

  /** Returns whether the control was down in the step before and has been let go since. */
  public boolean wasReleased(GamepadControl control) {
    return buttons.wasReleased(control);
  }

  /**
   * Feeds how far a control is pushed, and marks the gamepad as connected.
   *
   * @throws IllegalArgumentException if the value is not from 0 to 1
   */
  public void setValue(GamepadControl control, float value) {
    if (!(value >= 0 && value <= 1)) {
      throw new IllegalArgumentException(
          "%s cannot be pushed by %s. Give a value from 0 to 1; each direction of a stick is a control of its own."
              .formatted(control, value));
    }
    synchronized (input) {
      fedConnected = true;
      buttons.feed(control, value);
    }
  }

  /** Feeds that the gamepad was unplugged, which lets go of all its controls. */
  public void disconnect() {
    synchronized (input) {
      fedConnected = false;
      buttons.releaseAll();
    }
  }

  void beginStep() {
    connected = fedConnected;
    buttons.beginStep();
  }
}
