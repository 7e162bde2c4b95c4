package dev.orrery.spatial;

/** A range of the parameter t along a line, which each condition narrows. */
final class Span {
  double from;
  double to;

  void set(double from, double to) {
    this.from = from;
    this.to = to;
  }

  boolean isEmpty() {
    return from > to;
  }

  /** Keeps the part where {@code start + t * rate} is not negative. */
  void keepAboveZero(double start, double rate) {
    if (rate > 0) {
      from = Math.max(from, -start / rate);
    } else if (rate < 0) {
      to = Math.min(to, -start / rate);
    } else if (start < 0) {
      set(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    }
  }

  /** Keeps the part where {@code start + t * rate} is in a range. */
  void keepBetween(double start, double rate, double min, double max) {
    keepAboveZero(start - min, rate);
    keepAboveZero(max - start, -rate);
  }
}
