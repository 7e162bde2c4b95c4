package dev.orrery.libgdx;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import dev.orrery.draw.View;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import java.util.function.Consumer;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Passes libGDX's events to a world's input. It consumes none, so other processors see them too.
 */
final class InputFeed extends InputAdapter {
  private final Input input;
  private final Matrix3x2f toWorld = new Matrix3x2f();
  private final Vector2f pointer = new Vector2f();
  private int pixelX;
  private int pixelY;

  InputFeed(Input input) {
    this.input = input;
  }

  /** Feeds the pointer. The view may have moved under it, so this is due every frame. */
  void locatePointer(View view, int width, int height) {
    if (width > 0 && height > 0) {
      view.toPixels(width, height, toWorld).invert().transformPosition(pixelX, pixelY, pointer);
      input.movePointer(pointer.x, pointer.y);
    }
  }

  @Override
  public boolean keyDown(int code) {
    return feed(key(code), input::press);
  }

  @Override
  public boolean keyUp(int code) {
    return feed(key(code), input::release);
  }

  @Override
  public boolean touchDown(int x, int y, int finger, int button) {
    touchDragged(x, y, finger);
    return finger == 0 && feed(button(button), input::press);
  }

  @Override
  public boolean touchUp(int x, int y, int finger, int button) {
    touchDragged(x, y, finger);
    return finger == 0 && feed(button(button), input::release);
  }

  @Override
  public boolean touchCancelled(int x, int y, int finger, int button) {
    return touchUp(x, y, finger, button);
  }

  @Override
  public boolean touchDragged(int x, int y, int finger) {
    return finger == 0 && mouseMoved(x, y);
  }

  @Override
  public boolean mouseMoved(int x, int y) {
    pixelX = x;
    pixelY = y;
    return false;
  }

  private static boolean feed(@Nullable KeyCode key, Consumer<KeyCode> action) {
    if (key != null) {
      action.accept(key);
    }
    return false;
  }

  private static @Nullable KeyCode button(int button) {
    return switch (button) {
      case Buttons.LEFT -> KeyCode.POINTER_LEFT;
      case Buttons.MIDDLE -> KeyCode.POINTER_MIDDLE;
      case Buttons.RIGHT -> KeyCode.POINTER_RIGHT;
      default -> null;
    };
  }

  private static @Nullable KeyCode key(int code) {
    if (code >= Keys.A && code <= Keys.Z) {
      return KeyCode.valueOf(Character.toString('A' + code - Keys.A));
    }
    if (code >= Keys.NUM_0 && code <= Keys.NUM_9) {
      return KeyCode.valueOf("DIGIT_" + (code - Keys.NUM_0));
    }
    if (code >= Keys.F1 && code <= Keys.F12) {
      return KeyCode.valueOf("F" + (code - Keys.F1 + 1));
    }
    return switch (code) {
      case Keys.LEFT -> KeyCode.LEFT;
      case Keys.RIGHT -> KeyCode.RIGHT;
      case Keys.UP -> KeyCode.UP;
      case Keys.DOWN -> KeyCode.DOWN;
      case Keys.SPACE -> KeyCode.SPACE;
      case Keys.ESCAPE -> KeyCode.ESCAPE;
      case Keys.TAB -> KeyCode.TAB;
      case Keys.BACKSPACE -> KeyCode.BACKSPACE;
      case Keys.INSERT -> KeyCode.INSERT;
      case Keys.HOME -> KeyCode.HOME;
      case Keys.END -> KeyCode.END;
      case Keys.PAGE_UP -> KeyCode.PAGE_UP;
      case Keys.PAGE_DOWN -> KeyCode.PAGE_DOWN;
      case Keys.MINUS -> KeyCode.MINUS;
      case Keys.EQUALS -> KeyCode.EQUALS;
      case Keys.COMMA -> KeyCode.COMMA;
      case Keys.PERIOD -> KeyCode.PERIOD;
      case Keys.SLASH -> KeyCode.SLASH;
      case Keys.BACKSLASH -> KeyCode.BACKSLASH;
      case Keys.SEMICOLON -> KeyCode.SEMICOLON;
      case Keys.APOSTROPHE -> KeyCode.APOSTROPHE;
      case Keys.GRAVE -> KeyCode.GRAVE;
      case Keys.LEFT_BRACKET -> KeyCode.LEFT_BRACKET;
      case Keys.RIGHT_BRACKET -> KeyCode.RIGHT_BRACKET;
      case Keys.FORWARD_DEL -> KeyCode.DELETE;
      case Keys.ENTER, Keys.NUMPAD_ENTER -> KeyCode.ENTER;
      case Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT -> KeyCode.SHIFT;
      case Keys.CONTROL_LEFT, Keys.CONTROL_RIGHT -> KeyCode.CONTROL;
      case Keys.ALT_LEFT, Keys.ALT_RIGHT -> KeyCode.ALT;
      default -> null;
    };
  }
}
