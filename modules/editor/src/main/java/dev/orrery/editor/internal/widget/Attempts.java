package dev.orrery.editor.internal.widget;

/** Runs what the user asked for, and tells them if it is refused. */
public interface Attempts {
  /** Returns whether the action finished. */
  boolean attempt(Runnable action);
}
