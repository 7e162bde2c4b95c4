package dev.orrery.editor.document;

import com.google.common.base.Throwables;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.WorldException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private static final int MOST = 500;

  private final Map<String, Notice> byMessage = new LinkedHashMap<>();

  Notices() {}

  /** Returns a copy, oldest first. */
  public List<Notice> list() {
    return List.copyOf(byMessage.values());
  }

  /** Forgets them all. */
  public void clear() {
    byMessage.clear();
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
    Notice first = byMessage.get(message);
    byMessage.put(
        message,
        first == null
            ? new Notice(severity, message, detail.get(), objectId, 1)
            : new Notice(severity, message, first.detail(), objectId, first.count() + 1));
    if (byMessage.size() > MOST) {
      byMessage.remove(byMessage.keySet().iterator().next());
    }
  }
}
