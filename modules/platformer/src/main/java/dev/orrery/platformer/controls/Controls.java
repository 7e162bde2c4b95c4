package dev.orrery.platformer.controls;

import static dev.orrery.draw.input.GamepadControl.DPAD_DOWN;
import static dev.orrery.draw.input.GamepadControl.DPAD_LEFT;
import static dev.orrery.draw.input.GamepadControl.DPAD_RIGHT;
import static dev.orrery.draw.input.GamepadControl.DPAD_UP;
import static dev.orrery.draw.input.GamepadControl.LEFT_STICK_DOWN;
import static dev.orrery.draw.input.GamepadControl.LEFT_STICK_LEFT;
import static dev.orrery.draw.input.GamepadControl.LEFT_STICK_RIGHT;
import static dev.orrery.draw.input.GamepadControl.LEFT_STICK_UP;
import static dev.orrery.draw.input.GamepadControl.SOUTH;
import static dev.orrery.draw.input.GamepadControl.START;
import static dev.orrery.draw.input.GamepadControl.WEST;

import dev.orrery.draw.input.ActionMap;
import dev.orrery.draw.input.KeyCode;
import java.util.List;

/** The game's actions, with their keys and gamepad buttons. No other class names a key. */
public final class Controls {
  public static final String MOVE = "move";
  public static final String JUMP = "jump";
  public static final String UP = "up";
  public static final String DOWN = "down";
  public static final String CONFIRM = "confirm";
  public static final String REWIND = "rewind";
  public static final String PAUSE = "pause";
  public static final String SAVE = "save";
  public static final String LOAD = "load";

  public static final ActionMap MAP =
      ActionMap.builder()
          .axis(
              MOVE,
              List.of(KeyCode.LEFT, KeyCode.A, LEFT_STICK_LEFT, DPAD_LEFT),
              List.of(KeyCode.RIGHT, KeyCode.D, LEFT_STICK_RIGHT, DPAD_RIGHT))
          .action(JUMP, KeyCode.SPACE, KeyCode.UP, KeyCode.W, SOUTH)
          .action(UP, KeyCode.UP, KeyCode.W, LEFT_STICK_UP, DPAD_UP)
          .action(DOWN, KeyCode.DOWN, KeyCode.S, LEFT_STICK_DOWN, DPAD_DOWN)
          .action(CONFIRM, KeyCode.ENTER, KeyCode.SPACE, SOUTH)
          .action(REWIND, KeyCode.R, WEST)
          .action(PAUSE, KeyCode.ESCAPE, KeyCode.P, START)
          .action(SAVE, KeyCode.F5)
          .action(LOAD, KeyCode.F9)
          .build();

  private Controls() {}
}
