package dev.orrery.scene.file;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A load or save that did not happen. The world, or the old file, is as it was.
 *
 * <pre>{@code
 * try {
 *   scenes.load(file);
 * } catch (SceneException e) {
 *   e.problems().forEach(System.err::println);
 * }
 * }</pre>
 */
public final class SceneException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Problem[] problems;

  /** Reports problems, of which at least one is an error. */
  public SceneException(List<Problem> problems, @Nullable Throwable cause) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")), cause);
    this.problems = problems.toArray(new Problem[0]);
  }

  /** Reports one error that is about a file as a whole. */
  public SceneException(String file, String message, @Nullable Throwable cause) {
    this(List.of(new Problem(Problem.Severity.ERROR, file, 0, 0, "", "", message, "")), cause);
  }

  /** Returns the errors, and the warnings that were met along with them. */
  public List<Problem> problems() {
    return List.of(problems);
  }
}
