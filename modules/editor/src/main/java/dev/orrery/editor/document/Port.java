package dev.orrery.editor.document;

import com.google.inject.Injector;
import dev.orrery.editor.internal.port.DocumentPort;
import dev.orrery.editor.internal.port.ProblemList;
import dev.orrery.scene.spi.edit.SceneEditing;

/** Hands the document's package-private parts to the window. */
final class Port implements DocumentPort {
  private final Session session;
  private final History history;

  Port(Session session, History history) {
    this.session = session;
    this.history = history;
  }

  @Override
  public void asOneEdit(String label, Runnable commands) {
    History.Group group = history.group(label);
    try {
      commands.run();
      group.close();
    } finally {
      group.cancel();
    }
  }

  @Override
  public ProblemList problems() {
    return session.notices.problems;
  }

  @Override
  public SceneEditing editing() {
    return session.shown().editing;
  }

  @Override
  public Injector injector() {
    return session.injector;
  }

  @Override
  public void onCodeReloaded(Runnable listener) {
    session.reloadListeners.add(listener);
  }
}
