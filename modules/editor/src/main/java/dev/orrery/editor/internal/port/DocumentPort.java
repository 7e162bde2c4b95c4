package dev.orrery.editor.internal.port;

import com.google.inject.Injector;
import dev.orrery.scene.spi.edit.SceneEditing;

/** The part of a document that only the editor's own window uses. */
public interface DocumentPort {
  /**
   * Runs several commands as one step of the undo history. If they throw, all are taken back. For a
   * drag, which spans several events, use {@code History.group}.
   */
  void asOneEdit(String label, Runnable commands);

  /** Returns the list behind the document's notices. */
  ProblemList problems();

  /** Returns the shown world's editing calls. Use them to read; edits go through commands. */
  SceneEditing editing();

  /** Returns the game's injector. A code reload replaces it, so do not keep it. */
  Injector injector();

  /**
   * Calls a listener after each code reload. It must drop every class, component, object, world and
   * injected value that it holds, or the old code cannot be collected.
   */
  void onCodeReloaded(Runnable listener);
}
