package dev.orrery.world.internal.schedule;

import dev.orrery.world.Component;
import dev.orrery.world.internal.base.DeferredWork;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.base.ParallelLoop;
import dev.orrery.world.internal.base.SeededRandom;
import dev.orrery.world.internal.base.Workers;
import dev.orrery.world.internal.base.WorldTime;
import dev.orrery.world.internal.objects.ObjectStore;
import dev.orrery.world.internal.transforms.Transforms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one ASYNC function's batches on the worker pool. Whatever a batch throws is kept by batch
 * number, so the order in which threads finish does not affect the result.
 */
public final class AsyncRunner {
  private record Failure(int batch, long object, @Nullable Component component, Throwable cause) {}

  private final Workers workers;
  private final WorldTime time;
  private final DeferredWork deferred;
  private final Transforms transforms;
  private final ObjectStore objects;
  private final Faults faults;
  private final BatchContext[] contexts;
  private final ParallelLoop.Body runBatch = this::runBatch;
  private final List<Failure> failures = Collections.synchronizedList(new ArrayList<>());
  private @Nullable PlannedFunction running;
  private long seed;

  public AsyncRunner(
      Workers workers,
      WorldTime time,
      DeferredWork deferred,
      Transforms transforms,
      ObjectStore objects,
      Faults faults,
      Supplier<BatchContext> newContext) {
    this.workers = workers;
    this.time = time;
    this.deferred = deferred;
    this.transforms = transforms;
    this.objects = objects;
    this.faults = faults;
    this.contexts = Stream.generate(newContext).limit(workers.count()).toArray(BatchContext[]::new);
  }

  /** Returns whether every batch ended normally; failures have been reported. */
  boolean run(PlannedFunction planned, int items, long repeat) {
    int batches = items <= 0 ? 1 : (items - 1) / planned.batchSize() + 1;
    running = planned;
    seed =
        SeededRandom.derive(
            SeededRandom.derive(time.seed, time.tick),
            planned.function().stableName.hashCode() + (repeat << 32));
    for (BatchContext context : contexts) {
      context.batches = batches;
    }
    // Batches cannot compute matrices as they read them.
    transforms.flush();
    deferred.beforeBatches(batches);
    workers.run(batches, runBatch);
    running = null;
    objects.addMissingNodes();
    deferred.afterBatches(batches);
    return reportFailures();
  }

  private void runBatch(int worker, int batch) {
    PlannedFunction planned = Objects.requireNonNull(running);
    BatchContext context = contexts[worker];
    context.batch = batch;
    context.failedObject = 0;
    context.ownRandom.setState(SeededRandom.derive(seed, batch));
    try {
      planned.function().body.run(context.handle);
    } catch (Throwable thrown) {
      failures.add(new Failure(batch, context.failedObject, planned.interrupted(), thrown));
    }
  }

  /** The context of the calling thread, which must be running a batch. */
  BatchContext context(String action) {
    return contexts[workers.worker(action)];
  }

  void failed(Component component, Throwable cause) {
    failures.add(new Failure(workers.batch("update"), component.owner().id(), component, cause));
  }

  private boolean reportFailures() {
    if (failures.isEmpty()) {
      return true;
    }
    List<Failure> sorted =
        failures.stream().sorted(Comparator.comparingInt(Failure::batch)).toList();
    failures.clear();
    transforms.applyTouches();
    sorted.forEach(f -> faults.report("", f.object(), f.component(), f.cause()));
    return false;
  }
}
