package dev.orrery.editor.document;

import com.google.common.base.Throwables;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.editor.internal.port.ProblemList;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.WorldException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What has gone wrong since the scene was opened.
 *
 * <pre>{@code
 * document.notices().list().forEach(notice -> System.err.println(notice.message()));
 * }</pre>
 *
 * <p>A repeat raises the count of the first. The latest 500 are kept. An exception goes when its
 * object is edited, or the game's code is reloaded.
 */
public final class Notices {
  final ProblemList problems = new ProblemList();

  Notices() {}

  /** Returns a copy, oldest first. */
  public List<Notice> list() {
    return problems.entries().stream().map(Notices::noticeOf).toList();
  }

  /** Clears the list, except for problems that the scene still has, such as a bad value. */
  public void clear() {
    problems.removeLogged(finding -> true);
  }

  /** Adds an exception, or each problem of a {@link SceneException}. */
  public void report(Throwable failure) {
    report(failure, 0);
  }

  void report(Throwable failure, long objectId) {
    if (failure instanceof SceneException refused) {
      report(refused.problems());
    } else {
      String line =
          failure instanceof WorldException
              ? String.valueOf(failure.getMessage())
              : failure.toString();
      problems.log(line, () -> findingOf(failure, line, objectId));
    }
  }

  void report(List<Problem> found) {
    found.forEach(problem -> problems.log(problem.toString(), () -> Finding.of(problem)));
  }

  void warn(String message) {
    problems.log(message, () -> Finding.warning(message, "", 0));
  }

  void remove(List<Problem> mended) {
    Set<Finding> findings = mended.stream().map(Finding::of).collect(Collectors.toSet());
    problems.removeLogged(findings::contains);
  }

  /** An edit may have mended what made an object's code throw. If not, it throws again. */
  void removeExceptionsOf(List<Long> objectIds) {
    problems.removeLogged(
        finding -> finding.objectId() != 0 && objectIds.contains(finding.objectId()));
  }

  /** The message of a {@link WorldException} is where it happened, and then its cause. */
  private static Finding findingOf(Throwable failure, String line, long objectId) {
    Throwable cause =
        failure instanceof WorldException && failure.getCause() != null
            ? failure.getCause()
            : failure;
    String type = cause.getClass().getName();
    int start = cause == failure ? -1 : line.indexOf(": " + type);
    String thrown = start < 0 ? line : line.substring(start + ": ".length());
    boolean hasMessage = thrown.startsWith(type + ": ");
    String where =
        Stream.of(
                hasMessage ? cause.getClass().getSimpleName() : "",
                line.substring(0, Math.max(0, start)))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(". "));
    return new Finding(
        Problem.Severity.ERROR,
        hasMessage ? thrown.substring(type.length() + ": ".length()) : thrown,
        where,
        Throwables.getStackTraceAsString(failure),
        objectId);
  }

  private static Notice noticeOf(ProblemList.Entry entry) {
    Finding finding = entry.finding();
    return new Notice(
        finding.severity(), entry.line(), finding.detail(), finding.objectId(), entry.count());
  }
}
