package dev.orrery.draw.java2d;

import dev.orrery.draw.input.KeyCode;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Names the keys and buttons of AWT events. {@link AwtInput} uses it to feed a world's input from a
 * component; to feed only some events, do this:
 *
 * <pre>{@code
 * @Override public void keyPressed(KeyEvent event) {
 *   KeyCode key = AwtKeys.of(event);
 *   if (key != null) { input.press(key); }
 * }
 * }</pre>
 */
public final class AwtKeys {
  // AWT has no getter for the key's place, but prints it: X11's key code, and Windows' scan code.
  private static final Pattern PLACE =
      Pattern.compile(",rawCode=(\\d{1,9}),.*,scancode=(\\d{1,9}),");
  private static final int X11_OFFSET = 8;

  /** What a US keyboard has at each scan code, with a space for the keys that type no sign. */
  private static final String US_KEYBOARD =
      "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

  /** The key beside the left Shift of European keyboards, which a US keyboard lacks. */
  private static final int EXTRA_KEY = 86;

  private AwtKeys() {}

  /**
   * Returns the key of a press or release, or null if {@link KeyCode} has no name for it. On X11
   * and Windows a key is named by its place, as in a libGDX window. AWT does not tell the place on
   * macOS, so there it is named by what the layout puts on it.
   */
  public static @Nullable KeyCode of(KeyEvent event) {
    return of(event, scanCode(event.paramString(), System.getProperty("os.name", "")));
  }

  static @Nullable KeyCode of(KeyEvent event, int scanCode) {
    int code = event.getKeyCode();
    KeyCode numpad = numpad(code, event.getKeyLocation() == KeyEvent.KEY_LOCATION_NUMPAD);
    if (numpad != null) {
      return numpad;
    }
    if (scanCode == EXTRA_KEY) {
      return null;
    }
    char sign = scanCode < US_KEYBOARD.length() ? US_KEYBOARD.charAt(scanCode) : ' ';
    return named(
        switch (sign) {
          case ' ' -> code;
          case '\'' -> KeyEvent.VK_QUOTE;
          case '`' -> KeyEvent.VK_BACK_QUOTE;
          default -> sign; // The other signs are their own key codes.
        });
  }

  /** Returns the place of an event's key as a PC scan code, or 0 if AWT does not tell. */
  static int scanCode(String description, String osName) {
    Matcher place = PLACE.matcher(description);
    if (osName.startsWith("Mac") || !place.find()) {
      return 0;
    }
    return osName.startsWith("Windows")
        ? Integer.parseInt(place.group(2))
        : Math.max(0, Integer.parseInt(place.group(1)) - X11_OFFSET);
  }

  private static @Nullable KeyCode numpad(int code, boolean onNumpad) {
    if (code >= KeyEvent.VK_NUMPAD0 && code <= KeyEvent.VK_NUMPAD9) {
      return KeyCode.valueOf("NUMPAD_" + (code - KeyEvent.VK_NUMPAD0));
    }
    return switch (code) {
      case KeyEvent.VK_ADD -> KeyCode.NUMPAD_ADD;
      case KeyEvent.VK_SUBTRACT -> KeyCode.NUMPAD_SUBTRACT;
      case KeyEvent.VK_MULTIPLY -> KeyCode.NUMPAD_MULTIPLY;
      case KeyEvent.VK_DIVIDE -> KeyCode.NUMPAD_DIVIDE;
      case KeyEvent.VK_DECIMAL -> KeyCode.NUMPAD_DECIMAL;
      default -> onNumpad ? numpadWithoutNumLock(code) : null;
    };
  }

  private static @Nullable KeyCode numpadWithoutNumLock(int code) {
    return switch (code) {
      case KeyEvent.VK_INSERT -> KeyCode.NUMPAD_0;
      case KeyEvent.VK_END -> KeyCode.NUMPAD_1;
      case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> KeyCode.NUMPAD_2;
      case KeyEvent.VK_PAGE_DOWN -> KeyCode.NUMPAD_3;
      case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> KeyCode.NUMPAD_4;
      case KeyEvent.VK_CLEAR, KeyEvent.VK_BEGIN -> KeyCode.NUMPAD_5;
      case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> KeyCode.NUMPAD_6;
      case KeyEvent.VK_HOME -> KeyCode.NUMPAD_7;
      case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> KeyCode.NUMPAD_8;
      case KeyEvent.VK_PAGE_UP -> KeyCode.NUMPAD_9;
      // Some layouts have a comma there.
      case KeyEvent.VK_DELETE, KeyEvent.VK_SEPARATOR -> KeyCode.NUMPAD_DECIMAL;
      default -> null;
    };
  }

  private static @Nullable KeyCode named(int code) {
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
      case KeyEvent.VK_ALT, KeyEvent.VK_ALT_GRAPH -> KeyCode.ALT;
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
