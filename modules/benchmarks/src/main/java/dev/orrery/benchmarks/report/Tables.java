package dev.orrery.benchmarks.report;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Markdown tables of several runs side by side, say one for each JDK. */
public final class Tables {
  private final List<Workload> workloads;
  private final Map<String, Results> runs;

  /** Takes the runs by their labels, in the order of the columns. */
  public Tables(List<Workload> workloads, Map<String, Results> runs) {
    this.workloads = workloads;
    this.runs = runs;
  }

  /** Returns a row for each target. */
  public String targets() {
    return verdicts(true);
  }

  /** Returns the ratios that the targets are about, without the targets. */
  public String ratios() {
    return verdicts(false);
  }

  private String verdicts(boolean judged) {
    int labels = judged ? 3 : 2;
    Function<Verdict, String> cell = judged ? Tables::cell : Verdict::finding;
    StringBuilder table =
        header(List.of("Workload", "Subject", "Target").subList(0, labels), runs.keySet().stream());
    for (Workload workload : workloads) {
      int size = workload.targetSize();
      for (Target target : workload.targets()) {
        List<Optional<Verdict>> verdicts =
            runs.values().stream()
                .map(run -> Verdict.of(target, run, workload.name(), size))
                .toList();
        verdicts.stream()
            .flatMap(Optional::stream)
            .findFirst()
            .map(any -> List.of(code(workload.name()), code(target.subject()), any.goal()))
            .ifPresent(
                left ->
                    table.append(
                        row(
                            left.subList(0, labels),
                            verdicts.stream().map(v -> v.map(cell).orElse("")))));
      }
    }
    return table.toString();
  }

  /** Returns a row for each subject, and a column for each size of each run. */
  public String times() {
    List<Column> columns = columns();
    StringBuilder table =
        header(
            List.of("Workload", "Subject"),
            columns.stream().map(column -> column.label() + ": " + Figures.count(column.size())));
    for (Workload workload : workloads) {
      String name = code(workload.name());
      for (Workload.Entry entry : workload.entries()) {
        List<String> cells = columns.stream().map(c -> c.time(workload, entry.name())).toList();
        if (cells.stream().anyMatch(cell -> !cell.isEmpty())) {
          table.append(row(List.of(name, code(entry.name())), cells.stream()));
          name = "";
        }
      }
    }
    return table.toString();
  }

  private record Column(String label, Results run, int size) {
    String time(Workload workload, String subject) {
      if (workload.fixedSize() != 0 && size != Workload.DEFAULT_SIZE) {
        return "";
      }
      return run.find(workload.name(), workload.sizeFor(size), subject)
          .map(result -> result.time().replace("+-", "&plusmn;"))
          .orElse("");
    }
  }

  private List<Column> columns() {
    List<String> fixed =
        workloads.stream().filter(w -> w.fixedSize() != 0).map(Workload::name).toList();
    List<Column> columns = new ArrayList<>();
    runs.forEach(
        (label, run) ->
            run.all().stream()
                .map(
                    result ->
                        fixed.contains(result.workload()) ? Workload.DEFAULT_SIZE : result.size())
                .distinct()
                .sorted()
                .forEach(size -> columns.add(new Column(label, run, size))));
    return columns;
  }

  private static String cell(Verdict verdict) {
    return verdict.finding() + (verdict.met() ? "" : ", **missed**");
  }

  private static StringBuilder header(List<String> left, Stream<String> right) {
    List<String> titles = right.toList();
    return new StringBuilder(row(left, titles.stream()))
        .append("|---".repeat(left.size()))
        .append("|--:".repeat(titles.size()))
        .append("|\n");
  }

  private static String row(List<String> left, Stream<String> right) {
    return Stream.concat(left.stream(), right).collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String code(String name) {
    return "`" + name + "`";
  }
}
