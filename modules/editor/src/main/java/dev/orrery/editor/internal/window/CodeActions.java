package dev.orrery.editor.internal.window;

import dev.orrery.editor.internal.port.CodeReload;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.Transferable;

/** Reloads the game's rebuilt classes, and says in the status bar what came of it. */
final class CodeActions {
  private final CodeReload code;
  private final StatusBar status;
  private boolean watching;
  private boolean automatic = true;

  CodeActions(CodeReload code, StatusBar status) {
    this.code = code;
    this.status = status;
  }

  void start() {
    watching = code.watch();
  }

  boolean isWatching() {
    return watching;
  }

  boolean isAutomatic() {
    return automatic;
  }

  void toggleAutomatic() {
    automatic = !automatic;
  }

  /** Call it only while no dialog or menu is open, since those hold objects of the old world. */
  void update() {
    if (automatic && code.isBuildWaiting()) {
      TextInput.commitFocused();
      report(code.update(), "");
    }
  }

  void reloadNow() {
    report(code.reloadNow(), "The code is up to date. Build the game to change it.");
  }

  private void report(CodeReload.Outcome outcome, String ifUnchanged) {
    switch (outcome) {
      case RELOADED -> {
        releaseSelectedText();
        status.show("Reloaded the game's code.", Theme.GREEN);
      }
      case REFUSED -> status.show("The new code was not taken up. See Problems.", Theme.YELLOW);
      case UNCHANGED -> status.show(ifUnchanged, Theme.MUTED);
    }
  }

  /**
   * On X11, the field in which text was selected last owns the system's selection, and so keeps an
   * old inspector and its classes alive. This puts the same text there with no owner.
   */
  private static void releaseSelectedText() {
    Clipboard selection = Toolkit.getDefaultToolkit().getSystemSelection();
    if (selection == null) {
      return;
    }
    Transferable text = selection.getContents(null);
    // Another program's selection is fetched anew each time, and is left alone.
    if (text != null && text.equals(selection.getContents(null))) {
      selection.setContents(text, null);
    }
  }
}
