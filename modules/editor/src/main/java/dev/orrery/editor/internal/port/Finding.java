package dev.orrery.editor.internal.port;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Problem.Severity;
import dev.orrery.scene.file.SceneException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
  private static final int MAX_SUMMARIZED = 3;

  /** Returns an error with no stack trace. */
  public static Finding error(String message, String where, long objectId) {
    return new Finding(Severity.ERROR, message, where, "", objectId);
  }

  /** Returns a warning with no stack trace. */
  public static Finding warning(String message, String where, long objectId) {
    return new Finding(Severity.WARNING, message, where, "", objectId);
  }

  /** Returns a problem of a file, which is named without its folder. */
  public static Finding of(Problem problem) {
    String file = problem.file().replaceFirst(".*[/\\\\]", "");
    String where =
        Stream.of(
                problem.object().isEmpty() ? "" : "object " + problem.object(),
                problem.field(),
                problem.line() > 0 ? file + ":" + problem.line() + ":" + problem.column() : file)
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(", "));
    String hint =
        problem.suggestion().isEmpty() ? "" : " Did you mean \"" + problem.suggestion() + "\"?";
    return new Finding(problem.severity(), problem.message() + hint, where, "", 0);
  }

  /** Describes the first errors of a load or save that failed, each with its message first. */
  public static String summaryOf(SceneException failure) {
    return failure.problems().stream()
        .filter(problem -> problem.severity() == Severity.ERROR)
        .limit(MAX_SUMMARIZED)
        .map(problem -> of(problem).toString())
        .collect(Collectors.joining(" "));
  }

  @Override
  public String toString() {
    return where.isEmpty() ? message : message + " (" + where + ")";
  }
}
