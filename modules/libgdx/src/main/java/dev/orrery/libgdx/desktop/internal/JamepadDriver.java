package dev.orrery.libgdx.desktop.internal;

import com.badlogic.gdx.utils.SharedLibraryLoadRuntimeException;
import com.studiohartman.jamepad.Configuration;
import com.studiohartman.jamepad.ControllerAxis;
import com.studiohartman.jamepad.ControllerButton;
import com.studiohartman.jamepad.ControllerIndex;
import com.studiohartman.jamepad.ControllerManager;
import com.studiohartman.jamepad.ControllerUnpluggedException;
import dev.orrery.draw.input.Gamepad;
import dev.orrery.draw.input.GamepadControl;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.spi.GamepadDriver;
import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/**
 * Reads gamepads with the library under gdx-controllers, which unlike that needs no running libGDX
 * application. Gamepads have their slots in the order in which the system lists them.
 */
public final class JamepadDriver implements GamepadDriver {
  private @Nullable ControllerManager manager;
  private boolean started;

  /** For the service loader. */
  public JamepadDriver() {}

  JamepadDriver(ControllerManager manager) {
    this.manager = manager;
    started = true;
  }

  @Override
  public void poll(Input input) {
    if (!started) {
      started = true;
      manager = start();
    }
    if (manager != null) {
      manager.update();
      for (int slot = 0; slot < Input.MAX_GAMEPADS; slot++) {
        feed(manager.getControllerIndex(slot), input.gamepad(slot));
      }
    }
  }

  @Override
  public void close() {
    if (manager != null) {
      manager.quitSDLGamepad();
      manager = null;
    }
  }

  private static @Nullable ControllerManager start() {
    try {
      Configuration configuration = new Configuration();
      configuration.maxNumControllers = Input.MAX_GAMEPADS;
      ControllerManager manager = new ControllerManager(configuration);
      manager.initSDLGamepad();
      return manager;
    } catch (SharedLibraryLoadRuntimeException | IllegalStateException | LinkageError e) {
      System.getLogger(JamepadDriver.class.getName())
          .log(Level.WARNING, "Gamepads will not work: " + e);
      return null;
    }
  }

  private static void feed(ControllerIndex pad, Gamepad gamepad) {
    if (!pad.isConnected()) {
      gamepad.disconnect();
      return;
    }
    try {
      for (GamepadControl control : GamepadControl.values()) {
        gamepad.setValue(control, Math.max(0, Math.min(1, read(pad, control))));
      }
    } catch (ControllerUnpluggedException e) {
      gamepad.disconnect();
    }
  }

  private static float read(ControllerIndex pad, GamepadControl control)
      throws ControllerUnpluggedException {
    return switch (control) {
      case SOUTH -> button(pad, ControllerButton.A);
      case EAST -> button(pad, ControllerButton.B);
      case WEST -> button(pad, ControllerButton.X);
      case NORTH -> button(pad, ControllerButton.Y);
      case BACK -> button(pad, ControllerButton.BACK);
      case START -> button(pad, ControllerButton.START);
      case LEFT_BUMPER -> button(pad, ControllerButton.LEFTBUMPER);
      case RIGHT_BUMPER -> button(pad, ControllerButton.RIGHTBUMPER);
      case LEFT_TRIGGER -> pad.getAxisState(ControllerAxis.TRIGGERLEFT);
      case RIGHT_TRIGGER -> pad.getAxisState(ControllerAxis.TRIGGERRIGHT);
      case DPAD_LEFT -> button(pad, ControllerButton.DPAD_LEFT);
      case DPAD_RIGHT -> button(pad, ControllerButton.DPAD_RIGHT);
      case DPAD_UP -> button(pad, ControllerButton.DPAD_UP);
      case DPAD_DOWN -> button(pad, ControllerButton.DPAD_DOWN);
      case LEFT_STICK_LEFT -> -pad.getAxisState(ControllerAxis.LEFTX);
      case LEFT_STICK_RIGHT -> pad.getAxisState(ControllerAxis.LEFTX);
      case LEFT_STICK_UP -> -pad.getAxisState(ControllerAxis.LEFTY);
      case LEFT_STICK_DOWN -> pad.getAxisState(ControllerAxis.LEFTY);
      case LEFT_STICK_CLICK -> button(pad, ControllerButton.LEFTSTICK);
      case RIGHT_STICK_LEFT -> -pad.getAxisState(ControllerAxis.RIGHTX);
      case RIGHT_STICK_RIGHT -> pad.getAxisState(ControllerAxis.RIGHTX);
      case RIGHT_STICK_UP -> -pad.getAxisState(ControllerAxis.RIGHTY);
      case RIGHT_STICK_DOWN -> pad.getAxisState(ControllerAxis.RIGHTY);
      case RIGHT_STICK_CLICK -> button(pad, ControllerButton.RIGHTSTICK);
    };
  }

  private static float button(ControllerIndex pad, ControllerButton button)
      throws ControllerUnpluggedException {
    return pad.isButtonPressed(button) ? 1 : 0;
  }
}
