package dev.orrery.benchmarks.cli;

import dev.orrery.benchmarks.workload.Workload;

/** How long to measure a subject. A whole run has some 170 of them, and should take minutes. */
record Effort(int forks, int warmUps, int warmUpMillis, int iterations, int iterationMillis) {
  static Effort of(Workload workload, int size, boolean quick) {
    if (workload.entries().size() == 1) {
      // The game and world creation: much code that runs once a step, which the JIT is slow to
      // reach.
      return new Effort(1, quick ? 4 : 10, 500, 10, 100);
    }
    if (size > Workload.TARGET_SIZE) {
      // Few iterations, because one step can take longer than any of them.
      return new Effort(1, 4, 450, 6, 120);
    }
    if (size < Workload.TARGET_SIZE) {
      return new Effort(1, 3, 450, 8, 50);
    }
    return new Effort(quick ? 1 : 4, 3, 450, 6, 80);
  }
}
