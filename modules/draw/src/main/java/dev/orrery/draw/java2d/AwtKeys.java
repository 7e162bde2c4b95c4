package dev.orrery.draw.java2d;

import dev.orrery.draw.input.Key;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Names the keys and buttons of AWT events, for a Swing component that feeds a world's input.
 *
 * <pre>{@code
 * @Override public void keyPressed(KeyEvent event) {
 *   Key key = AwtKeys.of(event);
 *   if (key != null) { input.press(key); }
 * }
 * }</pre>
 */
public final class AwtKeys {
  private AwtKeys() {}

  /** Returns the key of a press or release, or null if {@link Key} has no name for it. */
  public static @Nullable Key of(KeyEvent event) {
    int code = event.getKeyCode();
    if (code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z) {
      return Key.valueOf(Character.toString(code));
    }
    if (code >= KeyEvent.VK_0 && code <= KeyEvent.VK_9) {
      return Key.valueOf("DIGIT_" + (code - KeyEvent.VK_0));
    }
    if (code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12) {
      return Key.valueOf("F" + (code - KeyEvent.VK_F1 + 1));
    }
    return switch (code) {
      case KeyEvent.VK_LEFT -> Key.LEFT;
      case KeyEvent.VK_RIGHT -> Key.RIGHT;
      case KeyEvent.VK_UP -> Key.UP;
      case KeyEvent.VK_DOWN -> Key.DOWN;
      case KeyEvent.VK_SPACE -> Key.SPACE;
      case KeyEvent.VK_ENTER -> Key.ENTER;
      case KeyEvent.VK_ESCAPE -> Key.ESCAPE;
      case KeyEvent.VK_TAB -> Key.TAB;
      case KeyEvent.VK_DELETE -> Key.DELETE;
      case KeyEvent.VK_INSERT -> Key.INSERT;
      case KeyEvent.VK_HOME -> Key.HOME;
      case KeyEvent.VK_END -> Key.END;
      case KeyEvent.VK_PAGE_UP -> Key.PAGE_UP;
      case KeyEvent.VK_PAGE_DOWN -> Key.PAGE_DOWN;
      case KeyEvent.VK_SHIFT -> Key.SHIFT;
      case KeyEvent.VK_CONTROL -> Key.CONTROL;
      case KeyEvent.VK_ALT -> Key.ALT;
      case KeyEvent.VK_MINUS -> Key.MINUS;
      case KeyEvent.VK_EQUALS -> Key.EQUALS;
      case KeyEvent.VK_COMMA -> Key.COMMA;
      case KeyEvent.VK_PERIOD -> Key.PERIOD;
      case KeyEvent.VK_SLASH -> Key.SLASH;
      case KeyEvent.VK_SEMICOLON -> Key.SEMICOLON;
      case KeyEvent.VK_BACK_SPACE -> Key.BACKSPACE;
      case KeyEvent.VK_BACK_SLASH -> Key.BACKSLASH;
      case KeyEvent.VK_QUOTE -> Key.APOSTROPHE;
      case KeyEvent.VK_BACK_QUOTE -> Key.GRAVE;
      case KeyEvent.VK_OPEN_BRACKET -> Key.LEFT_BRACKET;
      case KeyEvent.VK_CLOSE_BRACKET -> Key.RIGHT_BRACKET;
      default -> null;
    };
  }

  /** Returns the button of a press or release, or null if it is not one of the first three. */
  public static @Nullable Key of(MouseEvent event) {
    return switch (event.getButton()) {
      case MouseEvent.BUTTON1 -> Key.POINTER_LEFT;
      case MouseEvent.BUTTON2 -> Key.POINTER_MIDDLE;
      case MouseEvent.BUTTON3 -> Key.POINTER_RIGHT;
      default -> null;
    };
  }
}
