package dev.orrery.benchmarks.report;

import dev.orrery.benchmarks.workload.Target;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A target held against results.
 *
 * @param baseline the fastest of the target's baselines, or empty for an absolute target
 */
public record Verdict(Target target, String baseline, double figure) {
  /** Returns nothing if the results lack a subject that the target names. */
  public static Optional<Verdict> of(Target target, Results results, String workload, int size) {
    List<Result> baselines =
        target.baselines().stream()
            .flatMap(name -> results.find(workload, size, name).stream())
            .sorted(Comparator.comparingDouble(Result::nsPerObject))
            .toList();
    if (baselines.size() < target.baselines().size()) {
      return Optional.empty();
    }
    return results.find(workload, size, target.subject()).map(own -> judge(target, own, baselines));
  }

  private static Verdict judge(Target target, Result own, List<Result> baselines) {
    if (target.kind() == Target.Kind.MILLISECONDS) {
      return new Verdict(target, "", own.nsPerObject() * own.size() / 1e6);
    }
    Result best = baselines.get(0);
    double speedUp = best.nsPerObject() / own.nsPerObject();
    return new Verdict(
        target, best.subject(), target.kind() == Target.Kind.SPEED_UP ? speedUp : 1 / speedUp);
  }

  public boolean met() {
    return target.kind() == Target.Kind.SPEED_UP
        ? figure >= target.limit()
        : figure <= target.limit();
  }

  /** Returns, say, "4.20x as fast as artemis". */
  public String finding() {
    return Figures.rounded(figure)
        + switch (target.kind()) {
          case SPEED_UP -> "x as fast as " + baseline;
          case TIME_RATIO -> "x the time of " + baseline;
          case MILLISECONDS -> " ms";
        };
  }

  /** Returns, say, "at least 4x". */
  public String goal() {
    return (target.kind() == Target.Kind.SPEED_UP ? "at least " : "at most ")
        + Figures.plain(target.limit())
        + (target.kind() == Target.Kind.MILLISECONDS ? " ms" : "x");
  }
}
