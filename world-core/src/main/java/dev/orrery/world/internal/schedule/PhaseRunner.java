package dev.orrery.world.internal.schedule;

import dev.orrery.world.Phase;
import dev.orrery.world.internal.base.DeferredWork;
import dev.orrery.world.internal.components.ComponentStores;
import dev.orrery.world.internal.messages.PostDelivery;
import dev.orrery.world.internal.transforms.Transforms;

/** Runs the functions of one phase, with what comes before and between them. */
public final class PhaseRunner {
  private final Scheduler scheduler;
  private final FunctionRunner functions;
  private final PostDelivery posts;
  private final ComponentStores stores;
  private final Transforms transforms;
  private final DeferredWork deferred;

  public PhaseRunner(
      Scheduler scheduler,
      FunctionRunner functions,
      PostDelivery posts,
      ComponentStores stores,
      Transforms transforms,
      DeferredWork deferred) {
    this.scheduler = scheduler;
    this.functions = functions;
    this.posts = posts;
    this.stores = stores;
    this.transforms = transforms;
    this.deferred = deferred;
  }

  void beginStep() {
    scheduler.plan();
  }

  /** Runs a phase of a step. */
  void run(Phase phase) {
    posts.deliver(phase);
    try {
      for (PlannedFunction next : scheduler.plannedFor(phase)) {
        run(next);
      }
    } finally {
      transforms.applyTouches();
    }
    deferred.run();
  }

  private void run(PlannedFunction planned) {
    for (long repeat = 0, runs = functions.runsDue(planned); repeat < runs; repeat++) {
      if (functions.mayRun(planned)) {
        stores.compact();
        functions.run(planned, repeat);
        // In ASYNC it waits for the last function, so that all see the world as the phase began.
        if (planned.phase() != Phase.ASYNC) {
          deferred.run();
        }
      }
    }
  }

  void endStep() {
    functions.endStep();
    stores.compact();
  }

  /** Nothing is compacted here: when storage closes its holes must not depend on the frame rate. */
  void present() {
    for (PlannedFunction next : scheduler.plannedFor(Phase.PRESENT)) {
      if (functions.runsDue(next) > 0 && functions.mayRun(next)) {
        functions.run(next, 0);
      }
    }
  }
}
