package dev.orrery.world.internal.schedule;

import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.components.Destruction;

/** Clears or closes a world. Both finish even if callbacks throw. */
public final class Clearing {
  private final Guard guard;
  private final Faults faults;
  private final Destruction destruction;
  private final ModuleList modules;
  private final Stepper stepper;

  public Clearing(
      Guard guard, Faults faults, Destruction destruction, ModuleList modules, Stepper stepper) {
    this.guard = guard;
    this.faults = faults;
    this.destruction = destruction;
    this.modules = modules;
    this.stepper = stepper;
  }

  public void clear() {
    guard.checkChange("clear");
    int mark = faults.mark();
    destruction.destroyAll();
    modules.notifyAll(ModuleCallback.CLEARED);
    faults.throwSince(mark);
  }

  public void close() {
    if (guard.isClosed()) {
      return;
    }
    guard.enter("close");
    int mark = faults.mark();
    try {
      destruction.destroyAll();
      modules.tearDown();
      destruction.destroyAll();
    } finally {
      stepper.dropQueuedWork();
      guard.close();
      guard.exit();
    }
    faults.throwSince(mark);
  }
}
