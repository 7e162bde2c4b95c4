package dev.orrery.world.internal.schedule;

import dev.orrery.world.Phase;
import dev.orrery.world.internal.base.DeferredWork;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.base.WorldTime;
import dev.orrery.world.internal.components.Activation;
import dev.orrery.world.internal.messages.PostDelivery;
import dev.orrery.world.internal.transforms.Transforms;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Takes a world through a step, or a frame. */
public final class Stepper {
  private final Guard guard;
  private final RunState state;
  private final WorldTime time;
  private final Faults faults;
  private final DeferredWork deferred;
  private final Transforms transforms;
  private final Activation activation;
  private final PostDelivery posts;
  private final RunModes modes;
  private final PhaseRunner phases;
  private final Queue<Runnable> submitted = new ConcurrentLinkedQueue<>();

  public Stepper(
      Guard guard,
      RunState state,
      WorldTime time,
      Faults faults,
      DeferredWork deferred,
      Transforms transforms,
      Activation activation,
      PostDelivery posts,
      RunModes modes,
      PhaseRunner phases) {
    this.guard = guard;
    this.state = state;
    this.time = time;
    this.faults = faults;
    this.deferred = deferred;
    this.transforms = transforms;
    this.activation = activation;
    this.posts = posts;
    this.modes = modes;
    this.phases = phases;
  }

  public void update(float dt) {
    guard.enter("update");
    try {
      runSubmittedWork();
      beginStep(dt);
      activation.pass(time.stepStart);
      transforms.afterOpeningCallbacks();
      posts.deliverDue(time.time);
      phases.run(Phase.PRE_ASYNC);
      phases.run(Phase.ASYNC);
      phases.run(Phase.POST_ASYNC);
      transforms.endMotion();
      phases.run(Phase.POST_TRANSFORM);
      posts.deliverEndOfStep();
      activation.pass(time.time);
      posts.deliverEndOfStep();
      endStep();
    } finally {
      state.endStep();
      guard.exit();
    }
  }

  private void runSubmittedWork() {
    deferred.run();
    // Counted first, so that a busy producer cannot hold the step up forever.
    for (int left = submitted.size(); left > 0; left--) {
      int mark = faults.mark();
      guard.setBetweenSteps(true);
      try {
        faults.run("submitted work", submitted.remove());
      } finally {
        guard.setBetweenSteps(false);
      }
      faults.throwSince(mark);
    }
  }

  private void beginStep(float dt) {
    boolean simulates = modes.beginStep();
    time.advance(dt, simulates);
    state.beginStep(simulates, time.tick);
    transforms.beginStep();
    phases.beginStep();
  }

  private void endStep() {
    state.endStep();
    modes.applyMode();
    phases.endStep();
    faults.forgetThrown();
  }

  public void present(float realDelta, float alpha) {
    guard.enter("present");
    try {
      // A frame reads most matrices, and computing them in memory order is fastest.
      transforms.flush();
      time.realDelta = realDelta;
      // A world that is not simulating has no motion to interpolate.
      time.alpha = state.isSimulating() ? alpha : 1;
      guard.beginPresent();
      phases.present();
    } finally {
      guard.exit();
    }
  }

  /** Safe from any thread. */
  public void submit(Runnable work) {
    if (guard.isClosed()) {
      guard.checkChange("submit work");
    }
    submitted.add(work);
  }

  void dropQueuedWork() {
    submitted.clear();
    deferred.clear();
  }
}
