package dev.orrery.editor.internal.viewport;

/** What the handles do. */
public enum Tool {
  MOVE,
  ROTATE,
  SCALE
}
