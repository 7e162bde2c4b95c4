package dev.orrery.world.internal.schedule;

import dev.orrery.world.UpdateContext;
import dev.orrery.world.internal.base.DeferredWork;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.base.SeededRandom;
import dev.orrery.world.internal.base.WorldTime;
import java.util.Objects;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** The state behind one thread's {@link UpdateContext}. Outside ASYNC, all items are one batch. */
public final class BatchContext {
  final UpdateContext handle;

  /** The stream of an ASYNC batch; in the updating thread's context, that of PRESENT. */
  final SeededRandom ownRandom = new SeededRandom(0, null);

  int batch;
  int batches = 1;

  /** The object that was being updated when the function threw, or 0. */
  long failedObject;

  private final Guard guard;
  private final WorldTime time;
  private final DeferredWork deferred;

  public BatchContext(
      Guard guard,
      WorldTime time,
      DeferredWork deferred,
      Function<BatchContext, UpdateContext> newHandle) {
    this.guard = guard;
    this.time = time;
    this.deferred = deferred;
    this.handle = newHandle.apply(this);
  }

  public float delta() {
    return guard.isPresenting() ? 0 : time.delta;
  }

  public float realDelta() {
    return time.realDelta;
  }

  public float alpha() {
    return time.alpha;
  }

  public RandomGenerator random() {
    return guard.isAsync() || guard.isPresenting() ? ownRandom : time.random;
  }

  public int start(int total) {
    return (int) ((long) total * batch / batches);
  }

  public int end(int total) {
    return (int) ((long) total * (batch + 1) / batches);
  }

  public void defer(Runnable action) {
    deferred.add("defer work", Objects.requireNonNull(action, "A deferred action cannot be null."));
  }
}
