package dev.orrery.draw.profiler;

import dev.orrery.world.Phase;
import dev.orrery.world.Profiler;
import dev.orrery.world.UpdateFunction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;

/** Turns a profiler's running totals into lines of text about the time since the last refresh. */
final class ProfileTable {
  static final int COLUMNS = 50;
  static final String HEADING = "%-34s%8s%8s".formatted("FUNCTION", "MS", "COUNT");

  private static final int NAME_COLUMNS = 33;
  private static final int MAX_ROWS = 16;

  /** One line, and its function's share of the time of all. */
  record Row(String text, float share) {}

  private record Mark(long runs, long nanos) {}

  private record Mean(UpdateFunction function, double millis, int count) {}

  private static final Mark START = new Mark(0, 0);

  // By timing, not by function: a reset of the profiler makes new timings, which start from 0.
  private final IdentityHashMap<Profiler.Timing, Mark> marks = new IdentityHashMap<>();
  private List<Row> rows = List.of();
  private String totals = "";
  private boolean hasSteps;

  List<Row> rows() {
    return rows;
  }

  String totals() {
    return totals;
  }

  /**
   * Whether a step has been seen since the restart, after which the table is refreshed only now and
   * then.
   */
  boolean hasSteps() {
    return hasSteps;
  }

  void restart(List<Profiler.Timing> timings) {
    hasSteps = false;
    mark(timings);
  }

  void refresh(List<Profiler.Timing> timings) {
    List<Mean> means = new ArrayList<>();
    for (Profiler.Timing timing : timings) {
      Mark before = marks.getOrDefault(timing, START);
      long runs = timing.runs() - before.runs();
      if (runs > 0) {
        means.add(
            new Mean(
                timing.function(),
                (timing.totalNanos() - before.nanos()) / 1e6 / runs,
                timing.count()));
        hasSteps |= timing.function().phase() != Phase.PRESENT;
      }
    }
    mark(timings);
    double step = sum(means, false);
    double frame = sum(means, true);
    means.sort(Comparator.comparingDouble(Mean::millis).reversed());
    rows = means.stream().limit(MAX_ROWS).map(mean -> row(mean, step + frame)).toList();
    totals = String.format(Locale.ROOT, "STEP %.2f MS   PRESENT %.2f MS", step, frame);
    if (means.size() > MAX_ROWS) {
      totals += "   " + (means.size() - MAX_ROWS) + " MORE";
    }
  }

  private void mark(List<Profiler.Timing> timings) {
    marks.clear();
    timings.forEach(timing -> marks.put(timing, new Mark(timing.runs(), timing.totalNanos())));
  }

  private static double sum(List<Mean> means, boolean present) {
    return means.stream()
        .filter(mean -> (mean.function().phase() == Phase.PRESENT) == present)
        .mapToDouble(Mean::millis)
        .sum();
  }

  private static Row row(Mean mean, double total) {
    String name = mean.function().name();
    if (name.length() > NAME_COLUMNS) {
      name =
          name.substring(0, NAME_COLUMNS / 2)
              + "~"
              + name.substring(name.length() - NAME_COLUMNS / 2);
    }
    String count = mean.count() == 0 ? "-" : Integer.toString(mean.count());
    return new Row(
        String.format(Locale.ROOT, "%-34s%8.3f%8s", name, mean.millis(), count),
        total == 0 ? 0 : (float) (mean.millis() / total));
  }
}
