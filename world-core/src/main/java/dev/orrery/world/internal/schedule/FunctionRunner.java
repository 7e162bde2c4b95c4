package dev.orrery.world.internal.schedule;

import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.Update;
import dev.orrery.world.internal.base.DeferredWork;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.base.Intervals;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.base.Workers;
import dev.orrery.world.internal.base.WorldTime;
import dev.orrery.world.internal.components.Activation;
import dev.orrery.world.internal.components.ComponentStore;
import dev.orrery.world.internal.components.Lifecycle;
import dev.orrery.world.spi.Batched;
import dev.orrery.world.spi.StepPort;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs one update function at a time, and tells managers about it. */
public final class FunctionRunner implements StepPort {
  private final Guard guard;
  private final RunState state;
  private final WorldTime time;
  private final Faults faults;
  private final Workers workers;
  private final DeferredWork deferred;
  private final Lifecycle lifecycle;
  private final Activation activation;
  private final AsyncRunner async;
  private final FunctionTimer timer;
  private final BatchContext context;
  private long functionRun;

  public FunctionRunner(
      Guard guard,
      RunState state,
      WorldTime time,
      Faults faults,
      Workers workers,
      DeferredWork deferred,
      Lifecycle lifecycle,
      Activation activation,
      AsyncRunner async,
      FunctionTimer timer,
      BatchContext context) {
    this.guard = guard;
    this.state = state;
    this.time = time;
    this.faults = faults;
    this.workers = workers;
    this.deferred = deferred;
    this.lifecycle = lifecycle;
    this.activation = activation;
    this.async = async;
    this.timer = timer;
    this.context = context;
  }

  /** How often a function is due in this step or frame. */
  long runsDue(PlannedFunction planned) {
    if (planned.whenSimulating() && !state.isSimulating()) {
      return 0;
    }
    return planned.interval() == 0
        ? 1
        : Intervals.countBetween(time.stepStart, time.time, planned.interval());
  }

  /** Whether the function still exists, and its condition holds. */
  boolean mayRun(PlannedFunction planned) {
    BooleanSupplier condition = planned.condition();
    return !planned.function().isRemoved() && (condition == null || holds(condition, planned));
  }

  private boolean holds(BooleanSupplier condition, PlannedFunction planned) {
    int mark = faults.mark();
    try {
      return condition.getAsBoolean();
    } catch (Throwable thrown) {
      faults.report(planned + ", its condition", 0, null, thrown);
      faults.throwSince(mark);
      return false;
    }
  }

  /** {@code repeat} counts the function's runs in this step from 0. */
  void run(PlannedFunction planned, long repeat) {
    float stepDelta = time.delta;
    time.delta = planned.interval() == 0 ? stepDelta : (float) planned.interval();
    faults.setPosition(planned);
    functionRun++;
    context.failedObject = 0;
    Update body = planned.function().body;
    Batched batched = body instanceof Batched knowsItsItems ? knowsItsItems : null;
    boolean timed = timer.enabled;
    if (timed) {
      timer.begin();
    }
    int mark = faults.mark();
    int items = -1;
    boolean failed = true;
    try {
      items = batched != null ? batched.begin() : planned.countItems();
      if (planned.phase() == Phase.ASYNC) {
        failed = !async.run(planned, items, repeat);
      } else {
        body.run(context.handle);
        failed = false;
      }
    } catch (Throwable thrown) {
      faults.report("", context.failedObject, planned.interrupted(), thrown);
    } finally {
      if (batched != null && items >= 0) {
        batched.end(failed);
      }
      faults.setPosition(null);
      time.delta = stepDelta;
    }
    if (timed) {
      ComponentStore<?> store = batched == null && planned.items() == null ? planned.store() : null;
      timer.end(planned.function(), store != null ? store.runningCount() : Math.max(items, 0));
    }
    faults.throwSince(mark);
  }

  void endStep() {
    functionRun++;
  }

  @Override
  public boolean isStepping() {
    return state.isStepping();
  }

  @Override
  public boolean isInComponentCallback() {
    return lifecycle.isCalling();
  }

  @Override
  public @Nullable Component callingComponent() {
    return lifecycle.calling();
  }

  @Override
  public double activationTime() {
    return activation.time();
  }

  @Override
  public int workers() {
    return workers.count();
  }

  @Override
  public int worker() {
    return guard.isAsync() ? workers.worker("loop over components") : 0;
  }

  @Override
  public long functionRun() {
    return functionRun;
  }

  @Override
  public void runSerially(Runnable action) {
    if (guard.isAsync()) {
      deferred.add("defer work", action);
    } else {
      action.run();
    }
  }

  @Override
  public void updateFailed(Component component, Throwable cause) {
    if (guard.isAsync()) {
      async.failed(component, cause);
    } else {
      faults.fail("", component, cause);
    }
  }

  @Override
  public void setFailedObject(long id) {
    (guard.isAsync() ? async.context("run a query") : context).failedObject = id;
  }
}
