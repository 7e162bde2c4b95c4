package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class BatchTest {

  private static List<String> batches(WorkerPool pool, int items, int batchSize) {
    World world = Worlds.simulation(binder -> binder.bind(WorkerPool.class).toInstance(pool));
    List<String> ranges = new ArrayList<>();
    Worlds.schedule(
            world,
            "cut",
            step -> {
              String range = step.batchStart(items) + "-" + step.batchEnd(items);
              step.defer(() -> ranges.add(range));
            })
        .in(Phase.ASYNC)
        .over(() -> items)
        .batchSize(batchSize);
    world.update(1);
    world.update(1);
    assertThat(ranges.subList(0, ranges.size() / 2))
        .isEqualTo(ranges.subList(ranges.size() / 2, ranges.size()));
    return ranges.subList(0, ranges.size() / 2);
  }

  @Test
  void itemsAreCutIntoTheFewestEvenBatchesThatFit() {
    WorkerPool pool = new WorkerPool(2);
    assertThat(batches(pool, 0, 4)).containsExactly("0-0");
    assertThat(batches(pool, 1, 1)).containsExactly("0-1");
    assertThat(batches(pool, 8, 4)).containsExactly("0-4", "4-8");
    assertThat(batches(pool, 9, 4)).containsExactly("0-3", "3-6", "6-9");
  }

  @Test
  void theUpdatingThreadRunsTheBatchesOfAnExecutorThatRefusesAndAsksItAgain() {
    List<Runnable> refused = new ArrayList<>();
    WorkerPool full =
        new WorkerPool(
            task -> {
              refused.add(task);
              throw new RejectedExecutionException();
            },
            2);
    assertThat(batches(full, 2, 1)).containsExactly("0-1", "1-2");
    assertThat(refused).as("once a step").hasSize(2);
  }

  @Test
  void aStalledExecutorIsAskedOnceForEachHelperThatCouldHaveWork() {
    List<Runnable> queued = new ArrayList<>();
    assertThat(batches(new WorkerPool(queued::add, 8), 3, 1)).hasSize(3);
    assertThat(queued).hasSize(2);
  }

  @Test
  void aPoolRunsOtherWorkOnItsExecutor() {
    List<String> ran = new ArrayList<>();
    new WorkerPool(Runnable::run, 1).execute(() -> ran.add("task"));
    assertThat(ran).containsExactly("task");
  }

  @Test
  void aPoolHasFromOneTo1024Threads() {
    assertThat(new WorkerPool(1024).threads()).isEqualTo(1024);
    assertThatThrownBy(() -> new WorkerPool(0)).hasMessageContaining("1 to 1024 threads");
    assertThatThrownBy(() -> new WorkerPool(Runnable::run, 1025))
        .hasMessageContaining("given 1025");
  }

  @Test
  void aThreadThatRunsNoBatchMayNotPostWhileBatchesRun() {
    World world = Worlds.simulation(Worlds.threads(1));
    GameObject object = world.createObject("object");
    ThrowingCallable fromOutside = () -> CompletableFuture.runAsync(() -> object.post("x")).join();
    assertThat(Worlds.thrownIn(world, Phase.ASYNC, List.of(fromOutside)).get(0))
        .hasMessageContaining("from another thread, use world.submit(");
  }

  @Test
  void aFailedBatchIsReportedOnceAndItsMovesAreSeenByTheHandler() {
    List<Float> seen = new ArrayList<>();
    List<Transform> moved = new ArrayList<>();
    World world =
        Worlds.factory()
            .builder(RunMode.SIMULATION)
            .errorHandler(
                failure -> {
                  seen.add(moved.get(0).globalX());
                  moved.get(0).translate(10, 0);
                })
            .create();
    moved.add(world.createObject("object").transform().setPosition(1, 0));
    Worlds.schedule(
            world,
            "a",
            step -> {
              moved.get(0).translate(1, 0);
              throw new IllegalStateException("broken");
            })
        .in(Phase.ASYNC);
    Worlds.schedule(world, "b", step -> seen.add(moved.get(0).globalX())).in(Phase.ASYNC);
    world.update(1);

    assertThat(seen).containsExactly(2f, 12f);
  }

  @Test
  void aStepWaitsForAHelperThatIsStillInItsBatch() {
    WorkerPool pool = new WorkerPool(task -> new Thread(task).start(), 2);
    World world = Worlds.simulation(binder -> binder.bind(WorkerPool.class).toInstance(pool));
    Thread updater = Thread.currentThread();
    AtomicBoolean helping = new AtomicBoolean();
    AtomicBoolean helped = new AtomicBoolean();
    Update batch =
        step -> {
          if (Thread.currentThread() == updater) {
            spinUntil(helping::get);
          } else {
            helping.set(true);
            spinUntil(() -> updater.getState() != Thread.State.RUNNABLE);
            helped.set(true);
          }
        };
    Worlds.schedule(world, "share", batch).in(Phase.ASYNC).over(() -> 2).batchSize(1);
    world.update(1);

    assertThat(helped).isTrue();
  }

  private static void spinUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      Thread.onSpinWait();
    }
  }
}
