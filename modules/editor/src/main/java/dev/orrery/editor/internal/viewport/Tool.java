package dev.orrery.editor.internal.viewport;

/** What the handles do. */
public enum Tool {
  MOVE,
  ROTATE,
  SCALE,
  /** Shows only the handles of components, also those that the other tools' handles would hide. */
  SHAPE
}
