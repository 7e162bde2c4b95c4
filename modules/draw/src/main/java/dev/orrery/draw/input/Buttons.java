package dev.orrery.draw.input;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The controls of one device, both as they were fed and as the step sees them.
 *
 * @param <C> the enum that names them
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index arrays in memory, and are never saved.
final class Buttons<C extends Enum<C>> {
  // The gap keeps a stick that rests half way from being pressed again and again.
  private static final float DOWN_FROM = 0.5f;
  private static final float UP_BELOW = 0.4f;

  private final C[] controls;

  // As fed; guarded by the Input.
  private final float[] fedValues;
  private final boolean[] held;
  private final int[] unseenPresses;
  private final int[] pressCounts;

  // As the step sees them.
  private final float[] values;
  private final boolean[] down;
  private final boolean[] pressed;
  private final boolean[] released;

  Buttons(C[] controls) {
    this.controls = controls;
    fedValues = new float[controls.length];
    held = new boolean[controls.length];
    unseenPresses = new int[controls.length];
    pressCounts = new int[controls.length];
    values = new float[controls.length];
    down = new boolean[controls.length];
    pressed = new boolean[controls.length];
    released = new boolean[controls.length];
  }

  void feed(C control, float value) {
    int i = control.ordinal();
    fedValues[i] = value;
    if (!held[i] && value >= DOWN_FROM) {
      held[i] = true;
      unseenPresses[i]++;
      pressCounts[i]++;
    } else if (value < UP_BELOW) {
      held[i] = false;
    }
  }

  /** Feeds a press and a release. Taps between two steps count as one, so they never pile up. */
  void tap(C control) {
    unseenPresses[control.ordinal()] = 1;
    pressCounts[control.ordinal()]++;
  }

  void releaseAll() {
    Arrays.fill(fedValues, 0);
    Arrays.fill(held, false);
  }

  /** Adds a control as it was last fed, whatever the step sees, to the totals. */
  void addTo(ControlTotals totals, C control) {
    int i = control.ordinal();
    totals.add(fedValues[i], held[i], pressCounts[i]);
  }

  void beginStep() {
    for (int i = 0; i < controls.length; i++) {
      pressed[i] = unseenPresses[i] > 0;
      if (pressed[i]) {
        unseenPresses[i]--;
      }
      released[i] = down[i] && (pressed[i] || !held[i]);
      down[i] = held[i] || pressed[i];
      values[i] = down[i] && !held[i] ? 1 : fedValues[i];
    }
  }

  float value(C control) {
    return values[control.ordinal()];
  }

  boolean isDown(C control) {
    return down[control.ordinal()];
  }

  boolean wasPressed(C control) {
    return pressed[control.ordinal()];
  }

  boolean wasReleased(C control) {
    return released[control.ordinal()];
  }

  @Nullable C firstPressed() {
    for (C control : controls) {
      if (wasPressed(control)) {
        return control;
      }
    }
    return null;
  }
}
