package dev.orrery.benchmarks.report;

/**
 * One measurement, and one line of the CSV.
 *
 * @param error half the width of the 99.9% confidence interval
 */
public record Result(String workload, int size, String subject, double nsPerObject, double error) {
  /** Returns the time with its error. */
  public String time() {
    return Figures.rounded(nsPerObject) + " +- " + Figures.asPreciseAs(nsPerObject, error);
  }
}
