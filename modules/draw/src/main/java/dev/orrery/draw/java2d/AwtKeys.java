package dev.orrery.draw.java2d;

import dev.orrery.draw.input.KeyCode;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Names the keys and buttons of AWT events, for a Swing component that feeds a world's input.
 *
 * <pre>{@code
 * @Override public void keyPressed(KeyEvent event) {
 *   KeyCode key = AwtKeys.of(event);
 *   if (key != null) { input.press(key); }
 * }
 * }</pre>
 */
public final class AwtKeys {
  private AwtKeys() {}

  /** Returns the key of a press or release, or null if {@link KeyCode} has no name for it. */
  public static @Nullable KeyCode of(KeyEvent event) {
    int code = event.getKeyCode();
    if (code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z) {
      return KeyCode.valueOf(Character.toString(code));
    }
    if (code >= KeyEvent.VK_0 && code <= KeyEvent.VK_9) {
      return KeyCode.valueOf("DIGIT_" + (code - KeyEvent.VK_0));
    }
    if (code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12) {
      return KeyCode.valueOf("F" + (code - KeyEvent.VK_F1 + 1));
    }
    return switch (code) {
      case KeyEvent.VK_LEFT -> KeyCode.LEFT;
      case KeyEvent.VK_RIGHT -> KeyCode.RIGHT;
      case KeyEvent.VK_UP -> KeyCode.UP;
      case KeyEvent.VK_DOWN -> KeyCode.DOWN;
      case KeyEvent.VK_SPACE -> KeyCode.SPACE;
      case KeyEvent.VK_ENTER -> KeyCode.ENTER;
      case KeyEvent.VK_ESCAPE -> KeyCode.ESCAPE;
      case KeyEvent.VK_TAB -> KeyCode.TAB;
      case KeyEvent.VK_DELETE -> KeyCode.DELETE;
      case KeyEvent.VK_INSERT -> KeyCode.INSERT;
      case KeyEvent.VK_HOME -> KeyCode.HOME;
      case KeyEvent.VK_END -> KeyCode.END;
      case KeyEvent.VK_PAGE_UP -> KeyCode.PAGE_UP;
      case KeyEvent.VK_PAGE_DOWN -> KeyCode.PAGE_DOWN;
      case KeyEvent.VK_SHIFT -> KeyCode.SHIFT;
      case KeyEvent.VK_CONTROL -> KeyCode.CONTROL;
      case KeyEvent.VK_ALT -> KeyCode.ALT;
      case KeyEvent.VK_MINUS -> KeyCode.MINUS;
      case KeyEvent.VK_EQUALS -> KeyCode.EQUALS;
      case KeyEvent.VK_COMMA -> KeyCode.COMMA;
      case KeyEvent.VK_PERIOD -> KeyCode.PERIOD;
      case KeyEvent.VK_SLASH -> KeyCode.SLASH;
      case KeyEvent.VK_SEMICOLON -> KeyCode.SEMICOLON;
      case KeyEvent.VK_BACK_SPACE -> KeyCode.BACKSPACE;
      case KeyEvent.VK_BACK_SLASH -> KeyCode.BACKSLASH;
      case KeyEvent.VK_QUOTE -> KeyCode.APOSTROPHE;
      case KeyEvent.VK_BACK_QUOTE -> KeyCode.GRAVE;
      case KeyEvent.VK_OPEN_BRACKET -> KeyCode.LEFT_BRACKET;
      case KeyEvent.VK_CLOSE_BRACKET -> KeyCode.RIGHT_BRACKET;
      default -> null;
    };
  }

  /** Returns the button of a press or release, or null if it is not one of the first three. */
  public static @Nullable KeyCode of(MouseEvent event) {
    return switch (event.getButton()) {
      case MouseEvent.BUTTON1 -> KeyCode.POINTER_LEFT;
      case MouseEvent.BUTTON2 -> KeyCode.POINTER_MIDDLE;
      case MouseEvent.BUTTON3 -> KeyCode.POINTER_RIGHT;
      default -> null;
    };
  }
}
