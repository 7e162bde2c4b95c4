package dev.orrery.libgdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.controllers.Controller;
import com.badlogic.gdx.controllers.ControllerMapping;
import com.badlogic.gdx.controllers.Controllers;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.orrery.draw.input.Gamepad;
import dev.orrery.draw.input.GamepadControl;
import dev.orrery.draw.input.Input;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes what gdx-controllers reports to a world's input. */
final class GamepadFeed {
  // The desktop's mapping has no triggers. They are these axes of SDL.
  private static final int LEFT_TRIGGER_AXIS = 4;
  private static final int RIGHT_TRIGGER_AXIS = 5;
  private static final GamepadControl[] CONTROLS = GamepadControl.values();

  private final Input input;
  private final List<@Nullable Controller> slots =
      Arrays.asList(new Controller[Input.MAX_GAMEPADS]);
  private boolean started;
  private boolean unavailable;

  GamepadFeed(Input input) {
    this.input = input;
  }

  void poll() {
    if (input.usesGamepads() && !started) {
      start();
    }
    if (started && !unavailable) {
      feed(Controllers.getControllers());
    }
  }

  void feed(Array<Controller> connected) {
    for (int slot = 0; slot < slots.size(); slot++) {
      Controller controller = slots.get(slot);
      if (controller != null && !connected.contains(controller, true)) {
        slots.set(slot, null);
        input.gamepad(slot).disconnect();
      }
    }
    // A copy, since a controller leaves the list when a read finds it unplugged.
    for (Controller controller : connected.toArray(Controller[]::new)) {
      int slot = slots.indexOf(slots.contains(controller) ? controller : null);
      if (slot >= 0) {
        slots.set(slot, controller);
        Gamepad gamepad = input.gamepad(slot);
        for (GamepadControl control : CONTROLS) {
          float value = read(controller, control);
          gamepad.setValue(control, value > 0 ? Math.min(value, 1) : 0);
        }
      }
    }
  }

  private void start() {
    started = true;
    int level = Gdx.app.getLogLevel();
    // The library would print that it has started.
    Gdx.app.setLogLevel(Math.min(level, Application.LOG_ERROR));
    try {
      Controllers.getControllers();
    } catch (GdxRuntimeException e) {
      unavailable = true;
      Gdx.app.error(
          "Orrery",
          "Gamepads will not work. They need the gdx-controllers artifact of this back end: "
              + e.getCause());
    } finally {
      Gdx.app.setLogLevel(level);
    }
  }

  private static float read(Controller pad, GamepadControl control) {
    ControllerMapping codes = pad.getMapping();
    return switch (control) {
      case SOUTH -> button(pad, codes.buttonA);
      case EAST -> button(pad, codes.buttonB);
      case WEST -> button(pad, codes.buttonX);
      case NORTH -> button(pad, codes.buttonY);
      case BACK -> button(pad, codes.buttonBack);
      case START -> button(pad, codes.buttonStart);
      case LEFT_BUMPER -> button(pad, codes.buttonL1);
      case RIGHT_BUMPER -> button(pad, codes.buttonR1);
      case LEFT_TRIGGER -> trigger(pad, codes.buttonL2, LEFT_TRIGGER_AXIS);
      case RIGHT_TRIGGER -> trigger(pad, codes.buttonR2, RIGHT_TRIGGER_AXIS);
      case DPAD_LEFT -> button(pad, codes.buttonDpadLeft);
      case DPAD_RIGHT -> button(pad, codes.buttonDpadRight);
      case DPAD_UP -> button(pad, codes.buttonDpadUp);
      case DPAD_DOWN -> button(pad, codes.buttonDpadDown);
      case LEFT_STICK_LEFT -> -pad.getAxis(codes.axisLeftX);
      case LEFT_STICK_RIGHT -> pad.getAxis(codes.axisLeftX);
      case LEFT_STICK_UP -> -pad.getAxis(codes.axisLeftY);
      case LEFT_STICK_DOWN -> pad.getAxis(codes.axisLeftY);
      case LEFT_STICK_CLICK -> button(pad, codes.buttonLeftStick);
      case RIGHT_STICK_LEFT -> -pad.getAxis(codes.axisRightX);
      case RIGHT_STICK_RIGHT -> pad.getAxis(codes.axisRightX);
      case RIGHT_STICK_UP -> -pad.getAxis(codes.axisRightY);
      case RIGHT_STICK_DOWN -> pad.getAxis(codes.axisRightY);
      case RIGHT_STICK_CLICK -> button(pad, codes.buttonRightStick);
    };
  }

  private static float trigger(Controller pad, int button, int axis) {
    return button == ControllerMapping.UNDEFINED ? pad.getAxis(axis) : button(pad, button);
  }

  private static float button(Controller pad, int code) {
    return code != ControllerMapping.UNDEFINED && pad.getButton(code) ? 1 : 0;
  }
}
