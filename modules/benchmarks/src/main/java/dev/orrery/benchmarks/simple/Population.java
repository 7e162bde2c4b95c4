package dev.orrery.benchmarks.simple;

import dev.orrery.benchmarks.workload.Subject;

/** Objects in numbered places, each with a component of one of the types. */
interface Population extends Subject {
  int TYPES = 8;

  void create(int place, int type);

  void destroy(int place);

  void deactivate(int place);
}
