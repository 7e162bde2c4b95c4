package dev.orrery.editor.internal.window;

import dev.orrery.editor.internal.port.CodeReload;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;

/** Takes up the game's rebuilt classes, and says in the status bar what came of it. */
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
      case RELOADED -> status.show("Reloaded the game's code.", Theme.GREEN);
      case REFUSED -> status.show("The new code was not taken up. See Problems.", Theme.YELLOW);
      case UNCHANGED -> status.show(ifUnchanged, Theme.MUTED);
    }
  }
}
