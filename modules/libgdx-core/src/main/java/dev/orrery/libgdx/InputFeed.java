package dev.orrery.libgdx;

import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.utils.IntSet;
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
  private final IntSet heldCodes = new IntSet();
  private ScreenArea area = ScreenArea.WHOLE;
  private int windowWidth;
  private int windowHeight;
  private int pixelX;
  private int pixelY;

  InputFeed(Input input) {
    this.input = input;
  }

  /**
   * Feeds the pointer. The view may have moved under it, so call this in every frame. Events count
   * in the window's points, and the world is drawn in the back buffer's pixels.
   */
  void locatePointer(View view, ScreenArea shownIn, Graphics window) {
    area = shownIn;
    windowWidth = window.getWidth();
    windowHeight = window.getHeight();
    int bufferWidth = window.getBackBufferWidth();
    int bufferHeight = window.getBackBufferHeight();
    ScreenArea.Pixels shown = area.in(bufferWidth, bufferHeight);
    if (windowWidth > 0 && windowHeight > 0 && !shown.isEmpty()) {
      int above = bufferHeight - shown.y() - shown.height();
      float x = (float) pixelX * bufferWidth / windowWidth - shown.x();
      float y = (float) pixelY * bufferHeight / windowHeight - above;
      view.toPixels(shown.width(), shown.height(), toWorld).invert();
      toWorld.transformPosition(x, y, pointer);
      input.movePointer(pointer.x, pointer.y);
    }
  }

  void releaseAll() {
    heldCodes.clear();
    input.releaseAll();
  }

  @Override
  public boolean keyDown(int code) {
    heldCodes.add(code);
    return feed(key(code), input::press);
  }

  @Override
  public boolean keyUp(int code) {
    heldCodes.remove(code);
    KeyCode key = key(code);
    for (IntSet.IntSetIterator others = heldCodes.iterator(); others.hasNext; ) {
      if (key(others.next()) == key) {
        return false; // The other Shift is still down.
      }
    }
    return feed(key, input::release);
  }

  @Override
  public boolean keyTyped(char character) {
    input.type(String.valueOf(character));
    return false;
  }

  @Override
  public boolean scrolled(float right, float down) {
    if (isPointerInArea()) {
      input.turnWheel(right, -down);
    }
    return false;
  }

  @Override
  public boolean touchDown(int x, int y, int finger, int button) {
    touchDragged(x, y, finger);
    return finger == 0 && isPointerInArea() && feed(button(button), input::press);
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

  private boolean isPointerInArea() {
    return area.equals(ScreenArea.WHOLE)
        || area.in(windowWidth, windowHeight).contains(pixelX, windowHeight - 1 - pixelY);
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
    if (code >= Keys.NUMPAD_0 && code <= Keys.NUMPAD_9) {
      return KeyCode.valueOf("NUMPAD_" + (code - Keys.NUMPAD_0));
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
      case Keys.NUMPAD_ADD -> KeyCode.NUMPAD_ADD;
      case Keys.NUMPAD_SUBTRACT -> KeyCode.NUMPAD_SUBTRACT;
      case Keys.NUMPAD_MULTIPLY -> KeyCode.NUMPAD_MULTIPLY;
      case Keys.NUMPAD_DIVIDE -> KeyCode.NUMPAD_DIVIDE;
      case Keys.NUMPAD_DOT, Keys.NUMPAD_COMMA -> KeyCode.NUMPAD_DECIMAL;
      case Keys.FORWARD_DEL -> KeyCode.DELETE;
      case Keys.ENTER, Keys.NUMPAD_ENTER -> KeyCode.ENTER;
      case Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT -> KeyCode.SHIFT;
      case Keys.CONTROL_LEFT, Keys.CONTROL_RIGHT -> KeyCode.CONTROL;
      case Keys.ALT_LEFT, Keys.ALT_RIGHT -> KeyCode.ALT;
      default -> null;
    };
  }
}
