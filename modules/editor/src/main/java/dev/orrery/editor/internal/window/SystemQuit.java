package dev.orrery.editor.internal.window;

import java.awt.Desktop;
import java.awt.EventQueue;
import java.awt.desktop.QuitEvent;
import java.awt.desktop.QuitHandler;
import java.awt.desktop.QuitResponse;
import org.jspecify.annotations.Nullable;

/**
 * Turns the system's request to quit into the editor's own Quit. On macOS, Cmd+Q and the Dock never
 * reach the window, and would otherwise end the process with the unsaved work.
 */
final class SystemQuit implements QuitHandler {
  private final Runnable quit;

  SystemQuit(Runnable quit) {
    this.quit = quit;
  }

  /**
   * Sets the process's handler, or with null the default one, where the system has such a thing.
   */
  static void install(@Nullable SystemQuit handler) {
    if (Desktop.isDesktopSupported()
        && Desktop.getDesktop().isSupported(Desktop.Action.APP_QUIT_HANDLER)) {
      Desktop.getDesktop().setQuitHandler(handler);
    }
  }

  @Override
  public void handleQuitRequestWith(QuitEvent event, QuitResponse response) {
    // The process goes on even if the window closes: Editor.open returns to its caller.
    response.cancelQuit();
    EventQueue.invokeLater(quit);
  }
}
