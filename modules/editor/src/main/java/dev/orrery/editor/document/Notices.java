package dev.orrery.editor.document;

import com.google.common.base.Throwables;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.editor.internal.port.ProblemList;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.WorldException;
import java.util.List;
import java.util.function.Supplier;

/**
 * What has gone wrong since the scene was opened.
 *
 * <pre>{@code
 * document.notices().list().forEach(notice -> System.err.println(notice.message()));
 * }</pre>
 *
 * <p>A repeat raises the count of the first. The latest 500 are kept.
 */
public final class Notices {
  final ProblemList problems = new ProblemList();

  Notices() {}

  /** Returns a copy, oldest first. */
  public List<Notice> list() {
    return problems.entries().stream().map(Notices::noticeOf).toList();
  }

  /** Forgets them all. */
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
      String message =
          failure instanceof WorldException
              ? String.valueOf(failure.getMessage())
              : failure.toString();
      add(
          Problem.Severity.ERROR,
          message,
          () -> Throwables.getStackTraceAsString(failure),
          objectId);
    }
  }

  void report(List<Problem> problems) {
    problems.forEach(problem -> add(problem.severity(), problem.toString(), () -> "", 0));
  }

  void warn(String message) {
    add(Problem.Severity.WARNING, message, () -> "", 0);
  }

  private void add(
      Problem.Severity severity, String message, Supplier<String> detail, long objectId) {
    problems.log(message, () -> new Finding(severity, message, "", detail.get(), objectId));
  }

  private static Notice noticeOf(ProblemList.Entry entry) {
    Finding finding = entry.finding();
    return new Notice(
        finding.severity(), entry.line(), finding.detail(), finding.objectId(), entry.count());
  }
}
