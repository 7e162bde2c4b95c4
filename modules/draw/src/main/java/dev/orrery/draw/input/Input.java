package dev.orrery.draw.input;

import com.google.inject.ProvidedBy;
import java.util.Arrays;

/**
 * The keyboard and the pointer, as one step sees them. Install {@link InputModule} and inject it:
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
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index arrays in memory, and are never saved.
@ProvidedBy(MissingInputModule.class)
public final class Input {
  private static final int KEYS = KeyCode.values().length;

  // As fed; guarded by this.
  private final boolean[] held = new boolean[KEYS];
  private final int[] unseenPresses = new int[KEYS];
  private float fedX;
  private float fedY;

  // As the step sees it.
  private final boolean[] down = new boolean[KEYS];
  private final boolean[] pressed = new boolean[KEYS];
  private final boolean[] released = new boolean[KEYS];
  private float pointerX;
  private float pointerY;

  Input() {}

  /** Returns whether the key is down in this step. */
  public boolean isDown(KeyCode key) {
    return down[key.ordinal()];
  }

  /** Returns whether this is the one step that sees a press of the key. */
  public boolean wasPressed(KeyCode key) {
    return pressed[key.ordinal()];
  }

  /** Returns whether the key was down in the step before and has been let go since. */
  public boolean wasReleased(KeyCode key) {
    return released[key.ordinal()];
  }

  /** Returns the pointer's x in world units. */
  public float pointerX() {
    return pointerX;
  }

  /** Returns the pointer's y in world units. */
  public float pointerY() {
    return pointerY;
  }

  /** Feeds a key going down. For a key that is held this does nothing, so repeats are harmless. */
  public synchronized void press(KeyCode key) {
    if (!held[key.ordinal()]) {
      held[key.ordinal()] = true;
      unseenPresses[key.ordinal()]++;
    }
  }

  /** Feeds a key going up. */
  public synchronized void release(KeyCode key) {
    held[key.ordinal()] = false;
  }

  /** Lets go of every key. Call it when the window loses the focus, or keys would stick. */
  public synchronized void releaseAll() {
    Arrays.fill(held, false);
  }

  /** Feeds the pointer's position in world units. */
  public synchronized void movePointer(float x, float y) {
    fedX = x;
    fedY = y;
  }

  synchronized void beginStep() {
    for (int key = 0; key < KEYS; key++) {
      pressed[key] = unseenPresses[key] > 0;
      if (pressed[key]) {
        unseenPresses[key]--;
      }
      released[key] = down[key] && (pressed[key] || !held[key]);
      down[key] = held[key] || pressed[key];
    }
    pointerX = fedX;
    pointerY = fedY;
  }
}
