package dev.orrery.editor.internal.port;

import com.google.inject.Injector;
import dev.orrery.editor.internal.files.RecentFiles;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.nio.file.Path;
import java.util.function.Function;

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

  /** Returns the commands on prefab instances. */
  PrefabCommands prefabs();

  /** Returns the game's injector. A code reload replaces it, so do not keep it. */
  Injector injector();

  /**
   * Calls a listener after each code reload. It must drop every class, component, object, world and
   * injected value that it holds, or the old code cannot be collected.
   */
  void onCodeReloaded(Runnable listener);

  /** Returns the control that reloads the game's code. */
  CodeReload code();

  /**
   * Calls a function with an empty world of the game in {@code EDITOR} mode, with the document's
   * asset root. What fails in it is not reported, and it is closed afterwards.
   */
  <T> T withScratchWorld(Function<World, T> use);

  /** Says whether game code made an object: during play, or with the tag {@code UNSAVED}. */
  boolean isSpawned(GameObject object);

  /** Returns the files of this game that were opened or saved last. */
  RecentFiles recentFiles();

  /** Returns the file that keeps this game's grid size and snapping. It may not exist yet. */
  Path gridFile();

  /** Numbers a new object like a duplicate, if a sibling has its name. Call it within an edit. */
  void numberName(GameObject object);
}
