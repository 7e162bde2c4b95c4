package dev.orrery.tiled.internal.model;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in a file. The line and column are 0 for the file as a whole. */
public record Position(String file, int line, int column) {
  public SceneException error(String message) {
    return error(message, null);
  }

  public SceneException error(String message, @Nullable Throwable cause) {
    return new SceneException(List.of(problem(Problem.Severity.ERROR, "", message, "")), cause);
  }

  public Problem warning(String message) {
    return problem(Problem.Severity.WARNING, "", message, "");
  }

  public Problem problem(
      Problem.Severity severity, String object, String message, String suggestion) {
    return new Problem(severity, file, line, column, object, "", message, suggestion);
  }
}
