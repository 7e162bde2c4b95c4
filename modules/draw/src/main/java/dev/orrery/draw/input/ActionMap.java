package dev.orrery.draw.input;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A game's actions and axes, with the controls that they have at first.
 *
 * <pre>{@code
 * static final ActionMap CONTROLS = ActionMap.builder()
 *     .action("jump", KeyCode.SPACE, GamepadControl.SOUTH)
 *     .axis("move", List.of(KeyCode.LEFT), List.of(KeyCode.RIGHT))
 *     .build();
 *
 * long input = CONTROLS.withAxis(CONTROLS.withDown(0, "jump"), "move", -1);
 * }</pre>
 *
 * <p>All that a player does in one step fits a {@code long}, which is 0 for doing nothing. An
 * action takes 1 bit, an axis 8 and the pointer 32, from the lowest bit up in the order declared.
 * So stored inputs keep their meaning if new names are added at the end. A map is immutable.
 *
 * @since 1.1.0
 */
public final class ActionMap {
  private static final int AXIS_STEPS = Byte.MAX_VALUE;
  private static final int POINTER_STEPS = Short.MAX_VALUE;

  private record PointerArea(int shift, float x, float y, float halfWidth, float halfHeight) {}

  /** The lowest bit of each action and axis. */
  final Map<String, Integer> actions;

  final Map<String, Integer> axes;

  /** The controls of each action, and of each axis under its name with "-" and with "+". */
  final Map<String, List<Control>> defaults;

  final long actionBits;

  private final @Nullable PointerArea pointer;

  private ActionMap(Builder builder) {
    actions = Collections.unmodifiableMap(new LinkedHashMap<>(builder.actions));
    axes = Collections.unmodifiableMap(new LinkedHashMap<>(builder.axes));
    defaults = Collections.unmodifiableMap(new LinkedHashMap<>(builder.defaults));
    actionBits = actions.values().stream().mapToLong(shift -> 1L << shift).sum();
    pointer = builder.pointer;
  }

  /** Starts an empty map. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns whether an action is down in a player's input.
   *
   * @throws IllegalArgumentException if the map has no such action
   */
  public boolean isDown(long input, String action) {
    return (input >>> shiftOf(actions, "action", action) & 1) != 0;
  }

  /**
   * Returns an axis of a player's input, from -1 to 1.
   *
   * @throws IllegalArgumentException if the map has no such axis
   */
  public float axis(long input, String axis) {
    return Math.max(-1, (byte) (input >>> shiftOf(axes, "axis", axis)) / (float) AXIS_STEPS);
  }

  /**
   * Returns the pointer's x in a player's input, in world units.
   *
   * @throws IllegalStateException if the map has no {@link Builder#pointer pointer}
   */
  public float pointerX(long input) {
    PointerArea area = pointer();
    return area.x + area.halfWidth * ((short) (input >>> area.shift) / (float) POINTER_STEPS);
  }

  /**
   * Returns the pointer's y in a player's input, in world units.
   *
   * @throws IllegalStateException if the map has no {@link Builder#pointer pointer}
   */
  public float pointerY(long input) {
    PointerArea area = pointer();
    short steps = (short) (input >>> (area.shift + Short.SIZE));
    return area.y + area.halfHeight * (steps / (float) POINTER_STEPS);
  }

  /**
   * Returns a player's input with an action down.
   *
   * @throws IllegalArgumentException if the map has no such action
   */
  public long withDown(long input, String action) {
    return input | 1L << shiftOf(actions, "action", action);
  }

  /**
   * Returns a player's input with an axis set, to the nearest 1/127 from -1 to 1.
   *
   * @throws IllegalArgumentException if the map has no such axis
   */
  public long withAxis(long input, String axis, float value) {
    return put(input, shiftOf(axes, "axis", axis), Byte.SIZE, round(value, AXIS_STEPS));
  }

  /**
   * Returns a player's input with the pointer at the nearest point of its area.
   *
   * @throws IllegalStateException if the map has no {@link Builder#pointer pointer}
   */
  public long withPointer(long input, float x, float y) {
    PointerArea area = pointer();
    int stepsX = round((x - area.x) / area.halfWidth, POINTER_STEPS);
    int stepsY = round((y - area.y) / area.halfHeight, POINTER_STEPS);
    long withX = put(input, area.shift, Short.SIZE, stepsX);
    return put(withX, area.shift + Short.SIZE, Short.SIZE, stepsY);
  }

  boolean hasPointer() {
    return pointer != null;
  }

  private PointerArea pointer() {
    if (pointer == null) {
      throw new IllegalStateException(
          "The pointer is not part of this ActionMap. Call pointer(...) on its builder.");
    }
    return pointer;
  }

  private int shiftOf(Map<String, Integer> shifts, String kind, String name) {
    Integer shift = shifts.get(name);
    if (shift == null) {
      throw new IllegalArgumentException(
          "There is no %s \"%s\". The ActionMap has the actions %s and the axes %s."
              .formatted(kind, name, actions.keySet(), axes.keySet()));
    }
    return shift;
  }

  private static int round(float value, int steps) {
    int rounded = Math.round(Math.min(1, Math.abs(value)) * steps);
    return value < 0 ? -rounded : rounded;
  }

  private static long put(long input, int shift, int bits, int value) {
    long mask = ((1L << bits) - 1) << shift;
    return (input & ~mask) | ((long) value << shift & mask);
  }

  /**
   * Collects actions and axes. A name is made of letters, digits, dots and underscores.
   *
   * @since 1.1.0
   */
  public static final class Builder {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_.]+");

    private final Map<String, Integer> actions = new LinkedHashMap<>();
    private final Map<String, Integer> axes = new LinkedHashMap<>();
    private final Map<String, List<Control>> defaults = new LinkedHashMap<>();
    private @Nullable PointerArea pointer;
    private int usedBits;

    private Builder() {}

    /**
     * Adds an action, which is down while any of its controls is.
     *
     * @throws IllegalArgumentException if the name is taken or not valid, or the 64 bits are used
     *     up
     */
    public Builder action(String name, Control... controls) {
      checkNew(name);
      actions.put(name, takeBits(name, 1));
      defaults.put(name, List.of(controls));
      return this;
    }

    /**
     * Adds an axis, with the controls that push it towards -1 and towards 1.
     *
     * @throws IllegalArgumentException if the name is taken or not valid, or the 64 bits are used
     *     up
     */
    public Builder axis(
        String name, List<? extends Control> negative, List<? extends Control> positive) {
      checkNew(name);
      axes.put(name, takeBits(name, Byte.SIZE));
      defaults.put(name + "-", List.copyOf(negative));
      defaults.put(name + "+", List.copyOf(positive));
      return this;
    }

    /**
     * Adds the pointer's position, kept within a rectangle of the world in 65,535 steps each way.
     *
     * @throws IllegalArgumentException if the rectangle is empty, the pointer is declared already,
     *     or fewer than 32 bits are left
     */
    public Builder pointer(float minX, float minY, float maxX, float maxY) {
      float width = maxX - minX;
      float height = maxY - minY;
      if (pointer != null) {
        throw new IllegalArgumentException("The pointer is declared twice. A player has one.");
      }
      if (!(width > 0 && height > 0 && Float.isFinite(width + height))) {
        throw new IllegalArgumentException(
            "The pointer's area cannot be %s by %s. Give finite corners, the lower left one first."
                .formatted(width, height));
      }
      int shift = takeBits("pointer", 2 * Short.SIZE);
      pointer = new PointerArea(shift, minX + width / 2, minY + height / 2, width / 2, height / 2);
      return this;
    }

    /** Returns the map. */
    public ActionMap build() {
      return new ActionMap(this);
    }

    private void checkNew(String name) {
      if (!NAME.matcher(name).matches()) {
        throw new IllegalArgumentException(
            "\"%s\" cannot name an action or axis. Use letters, digits, dots and underscores."
                .formatted(name));
      }
      if (actions.containsKey(name) || axes.containsKey(name)) {
        throw new IllegalArgumentException(
            "\"%s\" is declared twice. Give all its controls in one call.".formatted(name));
      }
    }

    private int takeBits(String name, int bits) {
      if (usedBits + bits > Long.SIZE) {
        throw new IllegalArgumentException(
            "\"%s\" does not fit: a player's input has 64 bits, and %d are taken. An action takes 1, an axis 8 and the pointer 32."
                .formatted(name, usedBits));
      }
      usedBits += bits;
      return usedBits - bits;
    }
  }
}
