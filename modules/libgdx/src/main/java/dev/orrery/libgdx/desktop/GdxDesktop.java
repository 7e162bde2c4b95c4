package dev.orrery.libgdx.desktop;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Game;
import com.badlogic.gdx.Screen;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.util.function.Supplier;
import org.lwjgl.glfw.GLFW;

/**
 * Opens a window for a game that has no libGDX launcher of its own.
 *
 * <pre>{@code
 * if (GdxDesktop.hasDisplay()) {
 *   GdxDesktop.open("My game", () -> new WorldScreen(world));
 * }
 * }</pre>
 *
 * <p>It needs no JVM flag. On macOS it stands in for {@code -XstartOnFirstThread}, provided that
 * nothing has asked libGDX about monitors or display modes before.
 */
public final class GdxDesktop {
  private GdxDesktop() {}

  /** Returns whether there seems to be a display. Only opening a window tells for certain. */
  public static boolean hasDisplay() {
    return Platform.current().hasDisplay();
  }

  /**
   * Shows a screen in a resizable window of 1280 by 720, and returns when that is closed.
   *
   * @throws IllegalStateException if there is no display
   * @throws GdxRuntimeException if the display refuses an OpenGL window
   */
  public static void open(String title, Supplier<? extends Screen> screen) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle(title);
    window.setWindowedMode(1280, 720);
    open(window, screen);
  }

  /**
   * Shows a screen in a window of your own configuration, and returns when that is closed. The
   * screen is made on the calling thread once libGDX runs, and is disposed of at the end.
   *
   * @throws IllegalStateException if there is no display
   * @throws GdxRuntimeException if the display refuses an OpenGL window
   */
  public static void open(
      Lwjgl3ApplicationConfiguration window, Supplier<? extends Screen> screen) {
    run(window, new OneScreen(screen));
  }

  /**
   * Runs a libGDX application of your own, such as a {@code Game} with several screens, and returns
   * when its window is closed. Use it in place of {@code new Lwjgl3Application(...)}.
   *
   * @throws IllegalStateException if there is no display
   * @throws GdxRuntimeException if the display refuses an OpenGL window
   * @since 1.1.0
   */
  public static void run(Lwjgl3ApplicationConfiguration window, ApplicationListener application) {
    Platform platform = Platform.current();
    if (!platform.hasDisplay()) {
      throw new IllegalStateException(
          "There is no display to open a window on. Run this in a desktop session or under"
              + " xvfb-run, or ask GdxDesktop.hasDisplay() first and write a picture with"
              + " Java2dRenderer.");
    }
    if (platform.needsAsyncGlfw()) {
      Lwjgl3ApplicationConfiguration.useGlfwAsync();
    }
    if (platform.hasX11()) {
      // GLFW would try Wayland first, where libGDX's calls to place the window fail.
      GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
      // Tried first, because libGDX answers a stale DISPLAY by printing a stack trace. GLFW is left
      // running, since libGDX does not start it again once it has been asked about monitors; so
      // the hint that libGDX would give is given here.
      GLFW.glfwInitHint(GLFW.GLFW_JOYSTICK_HAT_BUTTONS, GLFW.GLFW_FALSE);
      if (!GLFW.glfwInit()) {
        throw new GdxRuntimeException(
            "The X11 display " + System.getenv("DISPLAY") + " does not answer");
      }
    }
    try {
      new Lwjgl3Application(application, window);
    } finally {
      // libGDX frees its error callback but leaves it set, which on JDK 25 breaks the next window.
      GLFW.nglfwSetErrorCallback(0);
    }
  }

  private static final class OneScreen extends Game {
    private final Supplier<? extends Screen> supplier;

    OneScreen(Supplier<? extends Screen> supplier) {
      this.supplier = supplier;
    }

    @Override
    public void create() {
      setScreen(supplier.get());
    }

    @Override
    public void dispose() {
      super.dispose();
      if (screen != null) {
        screen.dispose();
      }
    }
  }
}
