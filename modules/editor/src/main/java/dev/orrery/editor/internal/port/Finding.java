package dev.orrery.editor.internal.port;

import dev.orrery.scene.file.Problem.Severity;

/**
 * One row of the Problems panel. It holds only text, so it keeps no game code alive.
 *
 * @param severity whether the work can go ahead
 * @param message what is wrong and how to mend it; it is shown first
 * @param where the object, field or file concerned, or empty
 * @param detail a stack trace, or empty
 * @param objectId the id of the object that a double click selects, or 0
 */
public record Finding(
    Severity severity, String message, String where, String detail, long objectId) {
  /** Returns an error with no stack trace. */
  public static Finding error(String message, String where, long objectId) {
    return new Finding(Severity.ERROR, message, where, "", objectId);
  }

  /** Returns a warning with no stack trace. */
  public static Finding warning(String message, String where, long objectId) {
    return new Finding(Severity.WARNING, message, where, "", objectId);
  }

  @Override
  public String toString() {
    return where.isEmpty() ? message : message + " (" + where + ")";
  }
}
