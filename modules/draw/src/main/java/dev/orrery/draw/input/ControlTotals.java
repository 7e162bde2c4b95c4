package dev.orrery.draw.input;

/** Sums up the controls that are bound to one action, or to one direction of an axis. */
final class ControlTotals {
  /** How far the furthest of them is pushed. */
  float value;

  /** How many of them are down. */
  int held;

  /** How often they have been pressed since the world began. */
  int presses;

  void clear() {
    value = 0;
    held = 0;
    presses = 0;
  }

  void add(float controlValue, boolean isHeld, int pressCount) {
    value = Math.max(value, controlValue);
    held += isHeld ? 1 : 0;
    presses += pressCount;
  }
}
