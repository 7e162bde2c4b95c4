package dev.orrery.benchmarks.report;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The results of one run. */
public record Results(List<Result> all) {
  private static final String HEADER = "workload,size,subject,ns_per_object,error";

  public Optional<Result> find(String workload, int size, String subject) {
    return of(workload, size).stream().filter(r -> r.subject().equals(subject)).findFirst();
  }

  public List<Result> of(String workload, int size) {
    return all.stream().filter(r -> r.workload().equals(workload) && r.size() == size).toList();
  }

  public void write(Path csv) throws IOException {
    StringBuilder text = new StringBuilder(HEADER + "\n");
    for (Result r : all) {
      text.append(
              String.join(
                  ",",
                  r.workload(),
                  "" + r.size(),
                  r.subject(),
                  Figures.plain(r.nsPerObject()),
                  Figures.plain(r.error())))
          .append('\n');
    }
    Files.writeString(csv, text);
  }

  public static Results read(Path csv) throws IOException {
    List<String> lines = Files.readAllLines(csv);
    if (lines.isEmpty() || !lines.get(0).replace("\uFEFF", "").equals(HEADER)) {
      throw new IllegalArgumentException(
          csv + " does not start with " + HEADER + ". Make it with compare --csv.");
    }
    List<Result> results = new ArrayList<>();
    for (int line = 1; line < lines.size(); line++) {
      if (!lines.get(line).isBlank()) {
        results.add(parse(lines.get(line), csv + ":" + (line + 1)));
      }
    }
    return new Results(results);
  }

  private static Result parse(String line, String place) {
    String problem = place + ": expected " + HEADER + " but found \"" + line + "\".";
    List<String> cells = Splitter.on(',').trimResults().splitToList(line);
    if (cells.size() != 5) {
      throw new IllegalArgumentException(problem);
    }
    try {
      return new Result(
          cells.get(0),
          Integer.parseInt(cells.get(1)),
          cells.get(2),
          Double.parseDouble(cells.get(3)),
          Double.parseDouble(cells.get(4)));
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(problem, e);
    }
  }
}
