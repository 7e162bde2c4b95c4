package dev.orrery.scene.spi.json;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Problem.Severity;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects the problems of one file, and knows which object and field are being worked on.
 *
 * <p>The hundredth error throws at once, so that a file that is wrong throughout is refused
 * quickly. Warnings past the thousandth are only counted.
 */
public final class Problems {
  private static final int MAX_ERRORS = 100;
  private static final int MAX_WARNINGS = 1000;

  private final String file;
  private final List<Problem> found = new ArrayList<>();
  private final List<Object> path = new ArrayList<>();
  private Supplier<String> object = () -> "";
  private @Nullable Throwable cause;
  private int errors;
  private int warnings;
  private boolean ignoring;

  public Problems(String file) {
    this.file = file;
  }

  /** Returns a collector for values that are only compared, which no number of errors stops. */
  public static Problems ignoring() {
    Problems problems = new Problems("");
    problems.ignoring = true;
    return problems;
  }

  /** Starts on an object. Its label is worked out only if it has a problem. */
  public void inObject(Supplier<String> label) {
    object = label;
    path.clear();
  }

  /** Steps into a field, given as a {@code String}, or an item, given as an {@code Integer}. */
  public void enter(Object step) {
    path.add(step);
  }

  public void leave() {
    path.remove(path.size() - 1);
  }

  /** Returns how many steps have been entered and not left. */
  public int depth() {
    return path.size();
  }

  /** Returns the steps entered since {@link #depth} had the given value. */
  public List<Object> stepsFrom(int depth) {
    return List.copyOf(path.subList(depth, path.size()));
  }

  /** Adds an error at a value's position; {@link Value#NULL} has none. */
  public void error(Value at, String message) {
    error(at, message, "");
  }

  public void error(Value at, String message, String suggestion) {
    add(problem(Severity.ERROR, at, message, suggestion));
  }

  /** Adds an error for an exception from user code, which becomes the cause. */
  public void failure(Value at, String what, Throwable thrown) {
    if (cause == null) {
      cause = thrown;
    }
    error(at, what + ": " + thrown);
  }

  public void warn(Value at, String message, String suggestion) {
    add(problem(Severity.WARNING, at, message, suggestion));
  }

  /** Adds an error after which nothing more can be read, and returns the exception to throw. */
  public SceneException fatal(Value at, String message, @Nullable Throwable thrown) {
    found.add(problem(Severity.ERROR, at, message, ""));
    return new SceneException(list(), thrown);
  }

  /** Adds a problem as it is, such as one of another file. */
  public void add(Problem problem) {
    if (ignoring) {
      return;
    }
    if (problem.severity() == Severity.WARNING) {
      if (++warnings <= MAX_WARNINGS) {
        found.add(problem);
      }
      return;
    }
    found.add(problem);
    if (++errors >= MAX_ERRORS) {
      throwIfErrors();
    }
  }

  public int errorCount() {
    return errors;
  }

  /** Throws {@link SceneException} if there has been an error. */
  public void throwIfErrors() {
    if (errors > 0) {
      throw new SceneException(list(), cause);
    }
  }

  public List<Problem> list() {
    List<Problem> all = new ArrayList<>(found);
    if (warnings > MAX_WARNINGS) {
      String more = (warnings - MAX_WARNINGS) + " more warnings are not listed.";
      all.add(new Problem(Severity.WARNING, file, 0, 0, "", "", more, ""));
    }
    return List.copyOf(all);
  }

  private Problem problem(Severity severity, Value at, String message, String suggestion) {
    StringBuilder field = new StringBuilder();
    for (Object step : path) {
      if (step instanceof Integer) {
        field.append('[').append(step).append(']');
      } else {
        field.append(field.isEmpty() ? "" : ".").append(step);
      }
    }
    return new Problem(
        severity,
        file,
        at.line(),
        at.column(),
        object.get(),
        field.toString(),
        message,
        suggestion);
  }
}
