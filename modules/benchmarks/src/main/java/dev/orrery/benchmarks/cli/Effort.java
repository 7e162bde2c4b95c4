package dev.orrery.benchmarks.cli;

import dev.orrery.benchmarks.workload.Workload;

/** How long to measure a subject. A whole run has some 200 of them, and should take minutes. */
record Effort(int forks, int warmUps, int warmUpMillis, int iterations, int iterationMillis) {
  static Effort of(Workload workload, int size, boolean quick) {
    if (workload.entries().size() == 1) {
      // The game and world creation: much code that runs once a step, which the JIT is slow to
      // reach.
      return new Effort(1, quick ? 4 : 10, 500, 10, 100);
    }
    int forks = size == workload.targetSize() && !quick ? 4 : 1;
    if (size > Workload.DEFAULT_SIZE) {
      // Few iterations, because one step can take longer than any of them.
      return new Effort(forks, 4, 450, 6, 120);
    }
    if (size < Workload.DEFAULT_SIZE) {
      return new Effort(forks, 3, 450, 8, 50);
    }
    return new Effort(forks, 3, 450, 6, 80);
  }
}
