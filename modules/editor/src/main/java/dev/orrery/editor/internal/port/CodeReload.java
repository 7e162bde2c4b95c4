package dev.orrery.editor.internal.port;

/** Moves a document on to a game's rebuilt classes. */
public interface CodeReload {
  /** What came of a look at the game's classes. */
  enum Outcome {
    /** They are the ones that are running. */
    UNCHANGED,
    /** The new ones are running. */
    RELOADED,
    /** The old ones go on running, and a problem says why. */
    REFUSED
  }

  /**
   * Starts to watch for builds. Call it before the first build can begin.
   *
   * @return false if the game has no classes that can be reloaded
   */
  boolean watch();

  /** Says whether {@link #update} has something to do. It is cheap to ask. */
  boolean isBuildWaiting();

  /** Reloads if a build has finished since the last call. */
  Outcome update();

  /** Reads the classes now, and reloads them if they differ from those that are running. */
  Outcome reloadNow();
}
