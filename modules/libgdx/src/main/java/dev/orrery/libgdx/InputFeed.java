package dev.orrery.libgdx;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import dev.orrery.draw.View;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.Key;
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

  private static boolean feed(@Nullable Key key, Consumer<Key> action) {
    if (key != null) {
      action.accept(key);
    }
    return false;
  }

  private static @Nullable Key button(int button) {
    return switch (button) {
      case Buttons.LEFT -> Key.POINTER_LEFT;
      case Buttons.MIDDLE -> Key.POINTER_MIDDLE;
      case Buttons.RIGHT -> Key.POINTER_RIGHT;
      default -> null;
    };
  }

  private static @Nullable Key key(int code) {
    if (code >= Keys.A && code <= Keys.Z) {
      return Key.valueOf(Character.toString('A' + code - Keys.A));
    }
    if (code >= Keys.NUM_0 && code <= Keys.NUM_9) {
      return Key.valueOf("DIGIT_" + (code - Keys.NUM_0));
    }
    if (code >= Keys.F1 && code <= Keys.F12) {
      return Key.valueOf("F" + (code - Keys.F1 + 1));
    }
    return switch (code) {
      case Keys.LEFT -> Key.LEFT;
      case Keys.RIGHT -> Key.RIGHT;
      case Keys.UP -> Key.UP;
      case Keys.DOWN -> Key.DOWN;
      case Keys.SPACE -> Key.SPACE;
      case Keys.ESCAPE -> Key.ESCAPE;
      case Keys.TAB -> Key.TAB;
      case Keys.BACKSPACE -> Key.BACKSPACE;
      case Keys.INSERT -> Key.INSERT;
      case Keys.HOME -> Key.HOME;
      case Keys.END -> Key.END;
      case Keys.PAGE_UP -> Key.PAGE_UP;
      case Keys.PAGE_DOWN -> Key.PAGE_DOWN;
      case Keys.MINUS -> Key.MINUS;
      case Keys.EQUALS -> Key.EQUALS;
      case Keys.COMMA -> Key.COMMA;
      case Keys.PERIOD -> Key.PERIOD;
      case Keys.SLASH -> Key.SLASH;
      case Keys.BACKSLASH -> Key.BACKSLASH;
      case Keys.SEMICOLON -> Key.SEMICOLON;
      case Keys.APOSTROPHE -> Key.APOSTROPHE;
      case Keys.GRAVE -> Key.GRAVE;
      case Keys.LEFT_BRACKET -> Key.LEFT_BRACKET;
      case Keys.RIGHT_BRACKET -> Key.RIGHT_BRACKET;
      case Keys.FORWARD_DEL -> Key.DELETE;
      case Keys.ENTER, Keys.NUMPAD_ENTER -> Key.ENTER;
      case Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT -> Key.SHIFT;
      case Keys.CONTROL_LEFT, Keys.CONTROL_RIGHT -> Key.CONTROL;
      case Keys.ALT_LEFT, Keys.ALT_RIGHT -> Key.ALT;
      default -> null;
    };
  }
}
