package dev.orrery.draw.input;

import com.google.inject.ProvidedBy;
import org.jspecify.annotations.Nullable;

/**
 * The keyboard, the pointer and the gamepads, as one step sees them. Install {@link InputModule}
 * and inject it:
 *
 * <pre>{@code
 * @Override public void update(float dt) {
 *   if (input.isDown(KeyCode.LEFT)) { owner().transform().rotateZ(3 * dt); }
 *   if (input.wasPressed(KeyCode.SPACE)) { jump(); }
 * }
 * }</pre>
 *
 * <p>A window, an editor or a test feeds it with {@link #press}, {@link #release} and {@link
 * #movePointer}, from any thread. What was fed takes effect at the start of the next step's {@code
 * PRE_ASYNC}, and stays fixed until the one after. So each press is seen by exactly one step,
 * however many steps a frame has, and a tap between two steps is down for one step. Paused and
 * editor worlds take input too. Snapshots leave it alone.
 *
 * <p>For controls that players can rebind, record or send, see {@link Actions}.
 */
@ProvidedBy(MissingInputModule.class)
public final class Input {
  /**
   * The number of slots for gamepads.
   *
   * @since 1.1.0
   */
  public static final int MAX_GAMEPADS = 8;

  private final Buttons<KeyCode> keys = new Buttons<>(KeyCode.values());
  private final Gamepad[] gamepads = new Gamepad[MAX_GAMEPADS];

  private volatile boolean usesGamepads;

  // As fed; guarded by this.
  private final StringBuilder fedText = new StringBuilder();
  private float fedX;
  private float fedY;
  private float fedWheelX;
  private float fedWheelY;
  private float partOfNotch;

  // As the step sees it.
  private String typedText = "";
  private float pointerX;
  private float pointerY;
  private float wheelX;
  private float wheelY;

  Input() {
    for (int i = 0; i < MAX_GAMEPADS; i++) {
      gamepads[i] = new Gamepad(this);
    }
  }

  /** Returns whether the key is down in this step. */
  public boolean isDown(KeyCode key) {
    return keys.isDown(key);
  }

  /** Returns whether this is the one step that sees a press of the key. */
  public boolean wasPressed(KeyCode key) {
    return keys.wasPressed(key);
  }

  /** Returns whether the key was down in the step before and has been let go since. */
  public boolean wasReleased(KeyCode key) {
    return keys.wasReleased(key);
  }

  /**
   * Returns a key or gamepad control that this step sees pressed, or null. A menu that asks the
   * player for a new binding waits for this.
   *
   * @since 1.1.0
   */
  public @Nullable Control firstPressed() {
    usesGamepads = true;
    Control control = keys.firstPressed();
    for (int i = 0; control == null && i < MAX_GAMEPADS; i++) {
      control = gamepads[i].buttons.firstPressed();
    }
    return control;
  }

  /** Returns the pointer's x in world units. */
  public float pointerX() {
    return pointerX;
  }

  /** Returns the pointer's y in world units. */
  public float pointerY() {
    return pointerY;
  }

  /**
   * Returns the notches that the wheel has turned to the right since the step before.
   *
   * @since 1.1.0
   */
  public float wheelX() {
    return wheelX;
  }

  /**
   * Returns the notches that the wheel has turned up, away from the player, since the step before.
   * A touchpad gives fractions.
   *
   * @since 1.1.0
   */
  public float wheelY() {
    return wheelY;
  }

  /**
   * Returns what was typed since the step before, in the player's layout and with repeats. It has
   * no control characters: read Enter and Backspace as keys.
   *
   * @since 1.1.0
   */
  public String typedText() {
    return typedText;
  }

  /**
   * Returns the gamepad in a slot, connected or not. A gamepad takes the first free slot, and keeps
   * it until it is unplugged.
   *
   * @throws IllegalArgumentException if the slot is not from 0 to 7
   * @since 1.1.0
   */
  public Gamepad gamepad(int slot) {
    usesGamepads = true;
    return gamepads[checkGamepad(slot)];
  }

  /**
   * Returns whether the game has asked about a gamepad, directly or through an action. Until then a
   * window leaves the system's gamepads alone.
   *
   * @since 1.1.0
   */
  public boolean usesGamepads() {
    return usesGamepads;
  }

  /** Feeds a key going down. For a key that is held this does nothing, so repeats are harmless. */
  public synchronized void press(KeyCode key) {
    keys.feed(key, 1);
  }

  /** Feeds a key going up. */
  public synchronized void release(KeyCode key) {
    keys.feed(key, 0);
  }

  /**
   * Lets go of every key and gamepad control. Call it when the window loses the focus, or keys
   * would stick.
   */
  public synchronized void releaseAll() {
    keys.releaseAll();
    for (Gamepad gamepad : gamepads) {
      gamepad.buttons.releaseAll();
    }
  }

  /** Feeds the pointer's position in world units. */
  public synchronized void movePointer(float x, float y) {
    fedX = x;
    fedY = y;
  }

  /**
   * Feeds a turn of the wheel, in notches to the right and up.
   *
   * @throws IllegalArgumentException if a number is not finite
   * @since 1.1.0
   */
  public synchronized void turnWheel(float right, float up) {
    if (!Float.isFinite(right) || !Float.isFinite(up)) {
      throw new IllegalArgumentException(
          "The wheel cannot turn by %s, %s. Give finite numbers of notches.".formatted(right, up));
    }
    fedWheelX += right;
    fedWheelY += up;
    partOfNotch = partOfNotch * up < 0 ? up : partOfNotch + up;
    if (Math.abs(partOfNotch) >= 1) {
      keys.tap(partOfNotch > 0 ? KeyCode.WHEEL_UP : KeyCode.WHEEL_DOWN);
      partOfNotch %= 1;
    }
  }

  /**
   * Feeds typed text, less its control characters. It presses no key.
   *
   * @since 1.1.0
   */
  public synchronized void type(String text) {
    text.codePoints().filter(c -> !Character.isISOControl(c)).forEach(fedText::appendCodePoint);
  }

  synchronized void beginStep() {
    keys.beginStep();
    for (Gamepad gamepad : gamepads) {
      gamepad.beginStep();
    }
    pointerX = fedX;
    pointerY = fedY;
    wheelX = fedWheelX;
    wheelY = fedWheelY;
    fedWheelX = 0;
    fedWheelY = 0;
    takeText();
  }

  /** Half of a surrogate pair waits for its other half, which comes as an event of its own. */
  private void takeText() {
    int end = fedText.length();
    if (end > 0 && Character.isHighSurrogate(fedText.charAt(end - 1))) {
      end--;
    }
    typedText = end == 0 ? "" : fedText.substring(0, end);
    fedText.delete(0, end);
  }

  /** Adds a control as it was last fed to the totals, from one gamepad or from all. */
  synchronized void addTo(ControlTotals totals, Control control, int gamepad) {
    if (control instanceof KeyCode key) {
      keys.addTo(totals, key);
      return;
    }
    usesGamepads = true;
    for (int i = 0; i < MAX_GAMEPADS; i++) {
      if (gamepad == i || gamepad == Bindings.ANY_GAMEPAD) {
        gamepads[i].buttons.addTo(totals, (GamepadControl) control);
      }
    }
  }

  /** Puts the pointer as it was last fed into a player's input. */
  synchronized long addPointerTo(long value, ActionMap map) {
    return map.withPointer(value, fedX, fedY);
  }

  static int checkGamepad(int slot) {
    if (slot < 0 || slot >= MAX_GAMEPADS) {
      throw new IllegalArgumentException(
          "There is no gamepad %d. Their slots go from 0 to %d.".formatted(slot, MAX_GAMEPADS - 1));
    }
    return slot;
  }
}
