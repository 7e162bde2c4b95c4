package dev.orrery.world;

import dev.orrery.world.internal.ParallelLoop;
import dev.orrery.world.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs one ASYNC function's batches on the worker pool. Whatever a batch asks for, or throws, is
 * kept by batch number, so the order in which threads finish never shows.
 */
final class AsyncRunner {
  private record Failure(int batch, long object, @Nullable Component component, Throwable cause) {}

  private final World world;
  private final ParallelLoop loop;
  private final UpdateContext[] contexts;
  private final List<@Nullable List<Runnable>> deferredByBatch = new ArrayList<>();
  private final List<Failure> failures = Collections.synchronizedList(new ArrayList<>());
  private final List<GameObject> movedWithoutNode = Collections.synchronizedList(new ArrayList<>());
  private @Nullable Update body;
  private long seed;

  AsyncRunner(World world) {
    this.world = world;
    WorkerPool pool = world.blueprint.pool();
    this.loop = new ParallelLoop(pool.executor, pool.threads(), this::runBatch);
    this.contexts = new UpdateContext[pool.threads()];
    Arrays.setAll(contexts, worker -> new UpdateContext(world));
  }

  /** Says whether every batch ended normally; failures have been reported. */
  boolean run(Scheduler.Planned planned, int items) {
    int batches = items <= 0 ? 1 : (items - 1) / planned.batchSize() + 1;
    body = planned.function().body;
    seed = SeededRandom.derive(world.seed, world.clock().tick());
    seed = SeededRandom.derive(seed, planned.function().stableName.hashCode());
    for (UpdateContext context : contexts) {
      context.batches = batches;
    }
    while (deferredByBatch.size() < batches) {
      deferredByBatch.add(null);
    }
    // An error handler may have moved things since the phase began.
    world.objects.transforms.flush();
    world.guard.beginAsync();
    try {
      loop.run(batches);
    } finally {
      world.guard.endAsync();
    }
    adoptLooseTransforms();
    collectDeferred(batches);
    return reportFailures();
  }

  private void runBatch(int worker, int batch) {
    UpdateContext context = contexts[worker];
    context.batch = batch;
    context.blamed = 0;
    context.ownRandom.setState(SeededRandom.derive(seed, batch));
    try {
      Objects.requireNonNull(body).run(context);
    } catch (Throwable thrown) {
      failures.add(new Failure(batch, context.blamed, world.scheduler.interrupted(), thrown));
    }
  }

  /** The worker number of the calling thread, which must be running a batch. */
  int worker(String action) {
    int worker = loop.worker();
    if (worker < 0) {
      world.guard.checkChange(action);
    }
    return Math.max(worker, 0);
  }

  UpdateContext context(String action) {
    return contexts[worker(action)];
  }

  void defer(String action, Runnable work) {
    int batch = context(action).batch;
    List<Runnable> list = deferredByBatch.get(batch);
    if (list == null) {
      list = new ArrayList<>();
      deferredByBatch.set(batch, list);
    }
    list.add(work);
  }

  void failed(Component component, Throwable cause) {
    failures.add(new Failure(context("update").batch, component.owner().id(), component, cause));
  }

  void needsNode(GameObject object) {
    movedWithoutNode.add(object);
  }

  private void adoptLooseTransforms() {
    if (!movedWithoutNode.isEmpty()) {
      movedWithoutNode.sort(Comparator.comparingInt(GameObject::index));
      movedWithoutNode.forEach(object -> world.objects.node(object.index()));
      movedWithoutNode.clear();
    }
  }

  private void collectDeferred(int batches) {
    for (int batch = 0; batch < batches; batch++) {
      List<Runnable> list = deferredByBatch.get(batch);
      if (list != null && !list.isEmpty()) {
        world.scheduler.deferred.addAll(list);
        list.clear();
      }
    }
  }

  private boolean reportFailures() {
    if (failures.isEmpty()) {
      return true;
    }
    List<Failure> sorted =
        failures.stream().sorted(Comparator.comparingInt(Failure::batch)).toList();
    failures.clear();
    world.objects.transforms.applyTouches();
    sorted.forEach(f -> world.faults.report("", f.object(), f.component(), f.cause()));
    return false;
  }
}
