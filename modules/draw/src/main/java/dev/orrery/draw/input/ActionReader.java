package dev.orrery.draw.input;

import java.util.List;

/**
 * Turns what was fed to an {@link Input} into one player's input. {@link Actions} has one for
 * player 0; make another for each further player at the same machine:
 *
 * <pre>{@code
 * Bindings second = new Bindings(CONTROLS);
 * second.setGamepad(1);
 * ActionReader reader = new ActionReader(input, second);
 * loop.beforeEachStep(() -> actions.feed(1, reader.read()));
 * }</pre>
 *
 * @since 1.1.0
 */
public final class ActionReader {
  // Enough for a double tap. More would play out long after the player has stopped.
  private static final int MAX_WAITING_PRESSES = 2;

  private final Input input;
  private final Bindings bindings;
  private final ControlTotals totals = new ControlTotals();
  private final List<Binding> actions;
  private final List<Axis> axes;

  private record Axis(String name, Binding negative, Binding positive) {}

  /** Reads the input through the bindings, as they are at each read. */
  public ActionReader(Input input, Bindings bindings) {
    this.input = input;
    this.bindings = bindings;
    actions = bindings.map.actions.keySet().stream().map(Binding::new).toList();
    axes =
        bindings.map.axes.keySet().stream()
            .map(name -> new Axis(name, new Binding(name + "-"), new Binding(name + "+")))
            .toList();
  }

  /**
   * Returns the player's input now. Call it once a step; the world need not be updated in between.
   * A tap since the last call is down in this one, and two taps have an input between them in which
   * the action is up.
   */
  public long read() {
    ActionMap map = bindings.map;
    long value = 0;
    for (Binding action : actions) {
      if (action.readAction()) {
        value = map.withDown(value, action.name);
      }
    }
    for (Axis axis : axes) {
      float push = axis.positive.readDirection() - axis.negative.readDirection();
      value = map.withAxis(value, axis.name, push);
    }
    return map.hasPointer() ? input.addPointerTo(value, map) : value;
  }

  /** Follows the controls of one action, or of one direction of an axis, from read to read. */
  private final class Binding {
    private final String name;
    private List<Control> controls = List.of();
    private int gamepad;
    private int seenPresses;
    private int held;
    private int waitingPresses;
    private boolean down;

    /** The press that chose a new binding must not also set off its action. */
    private boolean heldSinceRebinding;

    Binding(String name) {
      this.name = name;
      countNewPresses();
      heldSinceRebinding = false;
    }

    boolean readAction() {
      int heldBefore = held;
      int presses = countNewPresses();
      // A second control that joins one that is still held does not press the action again.
      if (heldBefore == 0 || held <= presses) {
        waitingPresses = Math.min(waitingPresses + presses, MAX_WAITING_PRESSES);
      }
      if (waitingPresses == 0) {
        down = held > 0 && !heldSinceRebinding;
      } else {
        down = !down;
        waitingPresses -= down ? 1 : 0;
      }
      return down;
    }

    float readDirection() {
      boolean tapped = countNewPresses() > 0 && held == 0;
      float deadZone = bindings.deadZone();
      return tapped ? 1 : Math.max(0, totals.value - deadZone) / (1 - deadZone);
    }

    /** Reads the controls. Presses from before they were bound do not count. */
    private int countNewPresses() {
      List<Control> bound = bindings.controls(name);
      int slot = bindings.gamepad();
      totals.clear();
      synchronized (input) {
        for (Control control : bound) {
          input.addTo(totals, control, slot);
        }
      }
      boolean rebound = !bound.equals(controls) || slot != gamepad;
      int presses = rebound ? 0 : totals.presses - seenPresses;
      heldSinceRebinding = rebound ? !down : heldSinceRebinding && presses == 0;
      controls = bound;
      gamepad = slot;
      seenPresses = totals.presses;
      held = totals.held;
      return presses;
    }
  }
}
