package dev.orrery.editor.internal.port;

import dev.orrery.scene.file.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A document's problems, of two kinds. A <em>published</em> problem describes the present state,
 * such as a bad value, and stays until its publisher withdraws it. A <em>logged</em> problem is
 * something that happened, such as an exception, and stays until the log is cleared.
 */
public final class ProblemList {
  /**
   * One problem.
   *
   * @param finding what the panel shows
   * @param line all of it as one line of text
   * @param count how often it has happened
   */
  public record Entry(Finding finding, String line, int count) {}

  private static final int MAX_LOGGED = 500;
  private static final int MAX_PUBLISHED_LISTED = 500;

  private final Map<String, Entry> logged = new LinkedHashMap<>();
  private final Map<String, List<Finding>> published = new LinkedHashMap<>();

  /** Replaces the problems under a key. An empty list withdraws them. */
  public void publish(String key, List<Finding> findings) {
    if (findings.isEmpty()) {
      withdraw(key);
    } else {
      published.put(key, List.copyOf(findings));
    }
  }

  /** Removes the problems under a key, if there are any. */
  public void withdraw(String key) {
    published.remove(key);
  }

  /** Logs a problem. If that line is there already, it only raises its count. */
  public void log(String line, Supplier<Finding> finding) {
    Entry first = logged.get(line);
    logged.put(
        line,
        first == null
            ? new Entry(finding.get(), line, 1)
            : new Entry(first.finding(), line, first.count() + 1));
    if (logged.size() > MAX_LOGGED) {
      logged.remove(logged.keySet().iterator().next());
    }
  }

  /** Removes the logged problems that match. */
  public void removeLogged(Predicate<Finding> which) {
    logged.values().removeIf(entry -> which.test(entry.finding()));
  }

  /** Returns the first 500 published problems, and then the logged ones, oldest first. */
  public List<Entry> entries() {
    List<Entry> all = new ArrayList<>();
    published.values().stream()
        .flatMap(List::stream)
        .limit(MAX_PUBLISHED_LISTED)
        .forEach(finding -> all.add(new Entry(finding, finding.toString(), 1)));
    all.addAll(logged.values());
    return all;
  }

  /** Returns the published errors: what is wrong with the scene as it is now. */
  public List<Finding> publishedErrors() {
    return published.values().stream()
        .flatMap(List::stream)
        .filter(finding -> finding.severity() == Problem.Severity.ERROR)
        .toList();
  }
}
