package dev.orrery.draw.input;

import com.google.inject.ProvidedBy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The controls that one player has chosen for the actions and axes of an {@link ActionMap}.
 *
 * <pre>{@code
 * bindings.setControls("jump", List.of(KeyCode.W, GamepadControl.SOUTH));
 * bindings.setControls("move-", List.of(KeyCode.A)); // one direction of the axis "move"
 * bindings.save(Path.of("controls.txt"));
 * }</pre>
 *
 * <p>{@link ActionsModule} binds one instance for all worlds of an injector, so a choice outlasts a
 * level. Bindings are not part of a world's state, and any thread may use them.
 *
 * @since 1.1.0
 */
@ProvidedBy(MissingActionsModule.ForBindings.class)
public final class Bindings {
  /** For {@link #setGamepad}: every gamepad counts. */
  public static final int ANY_GAMEPAD = -1;

  final ActionMap map;

  // Replaced whole and never changed. It also has the names that only a loaded file knew.
  private volatile Map<String, List<Control>> controls;
  private volatile int gamepad = ANY_GAMEPAD;
  private volatile float deadZone = 0.2f;

  /** Starts with the controls that the map declares. */
  public Bindings(ActionMap map) {
    this.map = map;
    controls = map.defaults;
  }

  /** Returns what can be bound: each action, and each axis as "name-" and "name+". */
  public List<String> names() {
    return List.copyOf(map.defaults.keySet());
  }

  /**
   * Returns the controls of an action, or of one direction of an axis.
   *
   * @throws IllegalArgumentException if the name is not among {@link #names}
   */
  public List<Control> controls(String name) {
    return controls.getOrDefault(check(name), List.of());
  }

  /**
   * Replaces the controls of an action, or of one direction of an axis. One control may serve
   * several names.
   *
   * @throws IllegalArgumentException if the name is not among {@link #names}
   */
  public void setControls(String name, List<? extends Control> newControls) {
    putAll(Map.of(check(name), List.<Control>copyOf(newControls)));
  }

  /** Goes back to the controls that the map declares. */
  public void reset() {
    putAll(map.defaults);
  }

  /** Returns the slot of this player's gamepad, which at first is {@link #ANY_GAMEPAD}. */
  public int gamepad() {
    return gamepad;
  }

  /**
   * Listens to the gamepad in one slot only, or to {@link #ANY_GAMEPAD}. This is not saved.
   *
   * @throws IllegalArgumentException if there is no such slot
   */
  public void setGamepad(int slot) {
    gamepad = slot == ANY_GAMEPAD ? slot : Input.checkGamepad(slot);
  }

  /** Returns how far a stick or trigger must be pushed before it moves an axis: 0.2 at first. */
  public float deadZone() {
    return deadZone;
  }

  /**
   * Sets how far a stick or trigger must be pushed before it moves an axis. This is not saved.
   *
   * @throws IllegalArgumentException if it is below 0, or is 1 or more
   */
  public void setDeadZone(float deadZone) {
    if (!(deadZone >= 0 && deadZone < 1)) {
      throw new IllegalArgumentException(
          "A dead zone cannot be %s. Give at least 0 and less than 1.".formatted(deadZone));
    }
    this.deadZone = deadZone;
  }

  /**
   * Writes the bindings as text, a line for each name, and creates the folder if need be.
   *
   * @throws IOException if that fails, which leaves an older file whole
   */
  public void save(Path file) throws IOException {
    BindingsFile.write(file, controls);
  }

  /**
   * Replaces the bindings with those of a file. A name that the file lacks gets the controls that
   * the map declares.
   *
   * @return a warning for each name that the map lacks; the next save keeps those lines
   * @throws IOException if the file is missing or wrong, which changes nothing. The message gives
   *     the file, the line and the cause
   */
  public synchronized List<String> load(Path file) throws IOException {
    BindingsFile read = BindingsFile.read(file, map.defaults);
    controls = read.controls();
    return read.warnings();
  }

  private synchronized void putAll(Map<String, List<Control>> changes) {
    Map<String, List<Control>> changed = new LinkedHashMap<>(controls);
    changed.putAll(changes);
    controls = changed;
  }

  private String check(String name) {
    if (!map.defaults.containsKey(name)) {
      throw new IllegalArgumentException(
          "\"%s\" cannot be bound. The names are %s.".formatted(name, names()));
    }
    return name;
  }
}
