package dev.orrery.draw.java2d;

import dev.orrery.draw.View;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.draw.spi.GamepadDriver;
import java.awt.Component;
import java.awt.Point;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a world's input from an AWT or Swing component: keys, typed text, the pointer, the wheel,
 * and gamepads if {@code orrery-libgdx} is on the class path.
 *
 * <pre>{@code
 * AwtInput feed = AwtInput.attach(canvas, world.resource(Input.class), draw::view);
 * new Timer(16, event -> { feed.update(); loop.advance(0.016); canvas.repaint(); }).start();
 * }</pre>
 *
 * <p>It consumes no event, and lets go of all keys when the component loses the focus. For the game
 * to get Tab, call {@code setFocusTraversalKeysEnabled(false)} on the component. Use it on the
 * event dispatch thread.
 *
 * @since 1.1.0
 */
public final class AwtInput implements AutoCloseable {
  private static final String OS = System.getProperty("os.name", "");
  private static final boolean IS_WINDOWS = OS.startsWith("Windows");
  private static final boolean IS_X11 = !IS_WINDOWS && !OS.startsWith("Mac");

  // X11 reports a sideways turn of the wheel as a click of these buttons.
  private static final int X11_WHEEL_LEFT = 4;
  private static final int X11_WHEEL_RIGHT = 5;

  /** Tells apart two keys that have one code, such as the two Shifts. */
  private record Held(KeyCode key, int location) {}

  private final Component component;
  private final Input input;
  private final Supplier<View> view;
  private final List<GamepadDriver> drivers;
  private final Listener listener = new Listener();
  private final Set<Held> held = new HashSet<>();
  private @Nullable Point pointer;

  private AwtInput(Component component, Input input, Supplier<View> view) {
    this.component = component;
    this.input = input;
    this.view = view;
    drivers =
        ServiceLoader.load(GamepadDriver.class).stream().map(ServiceLoader.Provider::get).toList();
  }

  /** Starts listening to a component that shows the given view across its whole size. */
  public static AwtInput attach(Component component, Input input, Supplier<View> view) {
    AwtInput feed = new AwtInput(component, input, view);
    component.addKeyListener(feed.listener);
    component.addFocusListener(feed.listener);
    component.addMouseListener(feed.listener);
    component.addMouseMotionListener(feed.listener);
    component.addMouseWheelListener(feed.listener);
    return feed;
  }

  /**
   * Feeds what changes without an event: the gamepads, and the pointer under a view that moves.
   * Call it once a frame, before the steps.
   */
  public void update() {
    locatePointer();
    if (input.usesGamepads() && component.isFocusOwner()) {
      drivers.forEach(driver -> driver.poll(input));
    }
  }

  /** Stops listening, and lets go of all keys. */
  @Override
  public void close() {
    component.removeKeyListener(listener);
    component.removeFocusListener(listener);
    component.removeMouseListener(listener);
    component.removeMouseMotionListener(listener);
    component.removeMouseWheelListener(listener);
    drivers.forEach(GamepadDriver::close);
    releaseAll();
  }

  private void releaseAll() {
    held.clear();
    input.releaseAll();
  }

  private void locatePointer() {
    if (pointer != null && component.getWidth() > 0 && component.getHeight() > 0) {
      Vector2f at =
          view.get()
              .toPixels(component.getWidth(), component.getHeight(), new Matrix3x2f())
              .invert()
              .transformPosition(new Vector2f(pointer.x, pointer.y));
      input.movePointer(at.x, at.y);
    }
  }

  private void press(@Nullable KeyCode key, int location) {
    if (key != null) {
      held.add(new Held(key, location));
      input.press(key);
    }
  }

  private void release(@Nullable KeyCode key, int location) {
    if (key != null) {
      held.remove(new Held(key, location));
      if (held.stream().noneMatch(other -> other.key == key)) {
        input.release(key);
      }
    }
  }

  private final class Listener extends MouseAdapter implements KeyListener, FocusListener {
    @Override
    public void keyPressed(KeyEvent event) {
      press(AwtKeys.of(event), event.getKeyLocation());
    }

    @Override
    public void keyReleased(KeyEvent event) {
      KeyCode key = AwtKeys.of(event);
      // Windows reports only the last release of two Shifts, so trust the modifier there.
      if (key == KeyCode.SHIFT && !event.isShiftDown() && IS_WINDOWS) {
        held.removeIf(other -> other.key == key);
      }
      release(key, event.getKeyLocation());
    }

    @Override
    public void keyTyped(KeyEvent event) {
      // A shortcut types nothing. Windows reports AltGr as Control and Alt.
      boolean shortcut = event.isMetaDown() || (event.isControlDown() && !event.isAltDown());
      if (!shortcut) {
        input.type(String.valueOf(event.getKeyChar()));
      }
    }

    @Override
    public void mousePressed(MouseEvent event) {
      mouseMoved(event);
      press(AwtKeys.of(event), KeyEvent.KEY_LOCATION_UNKNOWN);
      int button = event.getButton();
      if (IS_X11 && (button == X11_WHEEL_LEFT || button == X11_WHEEL_RIGHT)) {
        input.turnWheel(button == X11_WHEEL_RIGHT ? 1 : -1, 0);
      }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      mouseMoved(event);
      release(AwtKeys.of(event), KeyEvent.KEY_LOCATION_UNKNOWN);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      mouseMoved(event);
    }

    @Override
    public void mouseMoved(MouseEvent event) {
      pointer = event.getPoint();
      locatePointer();
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
      float notches = (float) event.getPreciseWheelRotation();
      // Elsewhere, AWT reports a sideways turn as one with Shift down, though no key is.
      if (event.isShiftDown() && held.stream().noneMatch(other -> other.key == KeyCode.SHIFT)) {
        input.turnWheel(notches, 0);
      } else {
        input.turnWheel(0, -notches);
      }
    }

    @Override
    public void focusGained(FocusEvent event) {}

    @Override
    public void focusLost(FocusEvent event) {
      releaseAll();
    }
  }
}
