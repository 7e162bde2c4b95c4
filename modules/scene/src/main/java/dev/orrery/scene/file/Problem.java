package dev.orrery.scene.file;

import java.io.Serializable;

/**
 * Something wrong with a file, or with what was to be saved in it. It prints as one line:
 *
 * <pre>
 * level.scene.json:12:18: warning: object 3 "fan", Spinner.sped: There is no field "sped" in Spinner.
 *     It has no effect. Did you mean "speed"?
 * </pre>
 *
 * @param severity whether the load or save went ahead
 * @param file the file's name, or empty
 * @param line from 1, or 0 if the problem has no position
 * @param column from 1, or 0 if the problem has no position
 * @param object the object's id in the file and its name, or empty
 * @param field the path to the value, such as {@code Patrol.stops[2].wait}, or empty
 * @param message what is wrong and how to mend it
 * @param suggestion the name that was probably meant, or empty
 */
public record Problem(
    Severity severity,
    String file,
    int line,
    int column,
    String object,
    String field,
    String message,
    String suggestion)
    implements Serializable {

  /** Whether a problem stops the work. */
  public enum Severity {
    /** The load or save went ahead. */
    WARNING,
    /** Nothing was loaded or saved. */
    ERROR
  }

  @Override
  public String toString() {
    String where = line > 0 ? file + ":" + line + ":" + column : file;
    String what = object.isEmpty() ? "" : "object " + object;
    what += what.isEmpty() || field.isEmpty() ? field : ", " + field;
    return (where.isEmpty() ? "" : where + ": ")
        + (severity == Severity.ERROR ? "error: " : "warning: ")
        + (what.isEmpty() ? "" : what + ": ")
        + message
        + (suggestion.isEmpty() ? "" : " Did you mean \"" + suggestion + "\"?");
  }
}
