package dev.orrery.editor;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.assertj.swing.edt.GuiActionRunner;

/**
 * Gives a window mouse and key events, which Swing then routes as it does real ones. They do not
 * pass through the display server, where a loaded machine would lose or reorder them. Each method
 * returns when its events have been handled, or have opened a dialog.
 */
public final class UserInput {
  private static final int LEFT = MouseEvent.BUTTON1;
  private static final int DRAG_STEPS = 3;

  private final Window window;

  UserInput(Window window) {
    this.window = window;
  }

  /** Returns the mask of Ctrl, or on a Mac of Command. */
  public static int menuKey() {
    return Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
  }

  /** Scrolls a control into view, and clicks its middle. */
  public void click(JComponent on) {
    click(on, middleOf(on), 0);
  }

  /** Clicks with some keys held, given as a mask. */
  public void click(JComponent on, Point at, int keys) {
    click(inWindow(on, at), LEFT, keys, 1);
  }

  public void doubleClick(JComponent on, Point at) {
    Point point = inWindow(on, at);
    click(point, LEFT, 0, 1);
    click(point, LEFT, 0, 2);
  }

  public void rightClick(JComponent on) {
    rightClick(on, middleOf(on));
  }

  public void rightClick(JComponent on, Point at) {
    click(inWindow(on, at), MouseEvent.BUTTON3, 0, 1);
  }

  public void drag(JComponent on, Point from, int dx, int dy) {
    Point start = inWindow(on, from);
    mouse(MouseEvent.MOUSE_MOVED, start, MouseEvent.NOBUTTON, 0, 0);
    mouse(MouseEvent.MOUSE_PRESSED, start, LEFT, InputEvent.BUTTON1_DOWN_MASK, 1);
    for (int step = 1; step <= DRAG_STEPS; step++) {
      Point at = new Point(start.x + dx * step / DRAG_STEPS, start.y + dy * step / DRAG_STEPS);
      mouse(MouseEvent.MOUSE_DRAGGED, at, MouseEvent.NOBUTTON, InputEvent.BUTTON1_DOWN_MASK, 0);
    }
    mouse(MouseEvent.MOUSE_RELEASED, new Point(start.x + dx, start.y + dy), LEFT, 0, 1);
  }

  /** Turns the wheel towards the user, or with a negative number away. */
  public void wheel(JComponent on, Point at, int notches) {
    Point point = inWindow(on, at);
    send(
        () ->
            new MouseWheelEvent(
                window,
                MouseEvent.MOUSE_WHEEL,
                System.currentTimeMillis(),
                0,
                point.x,
                point.y,
                0,
                false,
                MouseWheelEvent.WHEEL_UNIT_SCROLL,
                3,
                notches));
  }

  /** Presses and releases a key that types nothing, with some keys held, given as a mask. */
  public void press(int keyCode, int keys) {
    key(KeyEvent.KEY_PRESSED, keyCode, KeyEvent.CHAR_UNDEFINED, keys);
    key(KeyEvent.KEY_RELEASED, keyCode, KeyEvent.CHAR_UNDEFINED, keys);
  }

  public void press(int keyCode) {
    press(keyCode, 0);
  }

  /** Presses the key of each character. A line break is Enter. */
  public void type(String text) {
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      int keyCode = KeyEvent.getExtendedKeyCodeForChar(character);
      key(KeyEvent.KEY_PRESSED, keyCode, character, 0);
      key(KeyEvent.KEY_TYPED, KeyEvent.VK_UNDEFINED, character, 0);
      key(KeyEvent.KEY_RELEASED, keyCode, character, 0);
    }
  }

  private void click(Point at, int button, int keys, int count) {
    int held = keys | InputEvent.getMaskForButton(button);
    mouse(MouseEvent.MOUSE_MOVED, at, MouseEvent.NOBUTTON, keys, 0);
    mouse(MouseEvent.MOUSE_PRESSED, at, button, held, count);
    mouse(MouseEvent.MOUSE_RELEASED, at, button, keys, count);
    mouse(MouseEvent.MOUSE_CLICKED, at, button, keys, count);
  }

  private void mouse(int id, Point at, int button, int modifiers, int count) {
    boolean popup = id == MouseEvent.MOUSE_PRESSED && button == MouseEvent.BUTTON3;
    send(
        () ->
            new MouseEvent(
                window,
                id,
                System.currentTimeMillis(),
                modifiers,
                at.x,
                at.y,
                count,
                popup,
                button));
  }

  private void key(int id, int keyCode, char character, int modifiers) {
    send(
        () -> {
          Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
          return new KeyEvent(
              owner == null ? window : owner,
              id,
              System.currentTimeMillis(),
              modifiers,
              keyCode,
              character);
        });
  }

  private Point middleOf(JComponent control) {
    return GuiActionRunner.execute(
        () -> {
          window.validate();
          control.scrollRectToVisible(new Rectangle(control.getSize()));
          return new Point(control.getWidth() / 2, control.getHeight() / 2);
        });
  }

  private Point inWindow(JComponent on, Point at) {
    return GuiActionRunner.execute(
        () -> {
          window.validate();
          return SwingUtilities.convertPoint(on, at, window);
        });
  }

  private static void send(Supplier<InputEvent> event) {
    Toolkit.getDefaultToolkit()
        .getSystemEventQueue()
        .postEvent(GuiActionRunner.execute(event::get));
    settle();
  }

  /** Waits for what is queued, and for the changes of focus and the refreshes that this queues. */
  static void settle() {
    for (int round = 0; round < 3 && !EventQueue.isDispatchThread(); round++) {
      GuiActionRunner.execute(() -> {});
    }
  }
}
