package dev.orrery.managers;

import static dev.orrery.managers.Data.FROZEN;
import static dev.orrery.managers.Data.HEALTH;
import static dev.orrery.managers.Data.POINTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Inject;
import com.google.inject.Module;
import dev.orrery.managers.Data.Frozen;
import dev.orrery.managers.Data.Health;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.Tag;
import dev.orrery.world.Transform;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.UpdateFunction;
import dev.orrery.world.WorkerPool;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldFactory;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsyncTest {
  static final class Walker extends Component implements Updatable {
    long memory;
    int batch = -1;

    @Override
    public void update(float dt) {
      owner().transform().translate(1, 0);
    }

    @OnMessage
    void on(Long news) {
      memory = 31 * memory + news + world().random().nextLong();
    }
  }

  static final class Walkers extends ComponentManager<Walker> {
    @Inject
    Walkers(StoragePolicy policy) {
      super(Walker.class, policy);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("walk", this::walk).in(Phase.ASYNC).batchSize(16);
    }

    private void walk(UpdateContext step) {
      for (Walker walker : active(step)) {
        GameObject owner = walker.owner();
        walker.batch = step.batchStart(slotCount());
        owner
            .transform()
            .translate(step.random().nextFloat(), owner.transform().globalX())
            .rotateZ(0.1f);
        switch (step.random().nextInt(20)) {
          case 0 -> step.defer(owner::destroy);
          case 1 -> step.defer(() -> world().createObject("").add(Walker.class));
          case 2 ->
              step.defer(
                  () -> {
                    if (owner.isAlive()) {
                      owner.add(Walker.class);
                    }
                  });
          case 3 -> walker.post(step.random().nextLong(), step.random().nextInt(3));
          default -> {}
        }
      }
    }
  }

  static final class Marchers extends SimpleComponentManager<Walker> {
    Marchers() {
      super(Walker.class, UpdateType.ALWAYS, StoragePolicy.COMPACT);
    }

    @Override
    protected void initialize(Schedule schedule) {
      updateFunction().in(Phase.ASYNC).batchSize(100);
    }
  }

  static final class ProbesInAsync extends SimpleComponentManager<Probe> {
    ProbesInAsync() {
      super(Probe.class, UpdateType.ALWAYS, StoragePolicy.FREE_LIST);
    }

    @Override
    protected void initialize(Schedule schedule) {
      updateFunction().in(Phase.ASYNC).batchSize(2);
    }
  }

  private static WorldFactory walkers(StoragePolicy policy, Module pool) {
    return Worlds.factory(
        components -> components.custom(Walker.class, Walkers.class),
        pool,
        binder -> binder.bind(StoragePolicy.class).toInstance(policy));
  }

  private static List<String> walk(WorldFactory worlds, long seed, int walkers) {
    try (World world = worlds.builder(RunMode.SIMULATION).seed(seed).create()) {
      IntStream.range(0, walkers).forEach(i -> world.createObject("").add(Walker.class));
      IntStream.range(0, 20).forEach(i -> world.update(1));
      return world.module(Walkers.class).all().stream()
          .map(
              each ->
                  each.owner().id() + " " + each.memory + " " + each.owner().transform().globalY())
          .toList();
    }
  }

  @ParameterizedTest
  @EnumSource
  void oneSeedGivesOneWorldOnAnyNumberOfThreads(StoragePolicy policy) {
    List<String> expected = walk(walkers(policy, Worlds.threads(1)), 7, 500);
    assertThat(walk(walkers(policy, Worlds.threads(2)), 7, 500)).isNotEmpty().isEqualTo(expected);
    assertThat(walk(walkers(policy, Worlds.threads(8)), 7, 500)).isEqualTo(expected);
    assertThat(walk(walkers(policy, Worlds.threads(8)), 8, 500)).isNotEqualTo(expected);
  }

  @Test
  void theComponentsOfOneOwnerShareABatch() {
    World world = walkers(StoragePolicy.FREE_LIST, Worlds.threads(4)).create(RunMode.SIMULATION);
    List<Walker> firsts =
        IntStream.range(0, 100).mapToObj(i -> world.createObject("").add(Walker.class)).toList();
    List<Walker> seconds = firsts.stream().map(first -> first.owner().add(Walker.class)).toList();
    world.update(1);
    List<Integer> batches = firsts.stream().map(each -> each.batch).toList();
    assertThat(seconds.stream().map(each -> each.batch)).isEqualTo(batches).doesNotContain(-1);
    assertThat(Set.copyOf(batches)).hasSizeGreaterThan(5);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aSimpleManagerInAsyncUpdatesEachComponentOnce(int perOwner) {
    World world =
        Worlds.simulation(
            components -> components.custom(Walker.class, Marchers.class), Worlds.threads(4));
    List<GameObject> owners =
        IntStream.range(0, 2500).mapToObj(i -> world.createObject("")).toList();
    IntStream.range(0, perOwner).forEach(i -> owners.forEach(owner -> owner.add(Walker.class)));
    world.update(1);
    world.update(1);
    assertThat(owners).allMatch(owner -> owner.transform().globalX() == 2 * perOwner);
  }

  @Test
  void batchesRunOnSeveralThreadsAtOnceWithStreamsOfTheirOwn() {
    World world = Worlds.simulation(Worlds::probes, Worlds.threads(3));
    Phaser meeting = new Phaser(3);
    Set<Long> draws = ConcurrentHashMap.newKeySet();
    Worlds.schedule(
            world,
            "meet",
            step -> {
              meeting.arriveAndAwaitAdvance();
              draws.add(step.random().nextLong());
            })
        .in(Phase.ASYNC)
        .over(() -> 3)
        .batchSize(1);
    assertThat(
            CompletableFuture.runAsync(
                () -> {
                  world.update(1);
                  world.update(1);
                }))
        .succeedsWithin(1, TimeUnit.MINUTES);
    assertThat(draws).hasSize(6);
  }

  @Test
  void everyBatchSeesGlobalTransformsAsThePhaseBeganAndDeferredWorkSeesThemCurrent() {
    World world = Worlds.simulation(Worlds::probes);
    Transform transform = world.createObject("a").transform();
    List<String> seen = new ArrayList<>();
    Worlds.schedule(world, "place", step -> transform.setPosition(1, 0));
    Worlds.schedule(
            world,
            "first",
            step -> {
              transform.setPosition(2, 0);
              seen.add("first " + transform.globalX());
              step.defer(() -> seen.add("deferred " + transform.globalX()));
            })
        .in(Phase.ASYNC);
    Worlds.schedule(world, "second", step -> seen.add("second " + transform.globalX()))
        .in(Phase.ASYNC);
    world.update(1);
    assertThat(seen).containsExactly("first 1.0", "second 1.0", "deferred 2.0");
  }

  private static List<ThrowingCallable> changes(Probe probe) {
    World world = probe.world();
    GameObject object = probe.owner();
    Entities entities = world.module(Entities.class);
    return List.of(
        () -> world.createObject(""),
        object::destroy,
        probe::destroy,
        () -> object.add(Probe.class),
        () -> probe.setEnabled(false),
        () -> object.setEnabled(false),
        () -> object.setParent(null),
        () -> object.send("x"),
        () -> object.addTag(new Tag("x")),
        () -> object.setKey("x"),
        world::clear,
        world::close,
        () -> world.update(1),
        () -> world.setPaused(true),
        () -> world.setRunMode(RunMode.EDITOR),
        () -> world.random().nextInt(),
        () -> entities.spawn(Data.HEALTH),
        () -> entities.add(object.id(), Data.HEALTH),
        () -> entities.destroy(object.id()),
        () -> Worlds.schedule(world, "x", step -> {}));
  }

  @Test
  void anyOtherChangeInABatchThrows() {
    World world = Worlds.simulation(Data::bind);
    List<ThrowingCallable> changes = changes(Probe.named(world, "a"));
    Worlds.stepWith(
        world,
        Phase.ASYNC,
        step ->
            changes.forEach(
                change ->
                    assertThatThrownBy(change)
                        .hasMessageContainingAll("ASYNC phase is running", "step.defer(")));
    assertThat(Worlds.step(world)).containsExactly("a update");
  }

  @Test
  void aSecondThreadMustSubmitItsChangesDuringAnUpdateButNotBetweenTwo() {
    World world = Worlds.simulation(Data::bind);
    Probe probe = Probe.named(world, "a");
    List<ThrowingCallable> changes = new ArrayList<>(changes(probe));
    changes.addAll(List.of(() -> probe.post("x"), () -> probe.owner().transform().translate(1, 0)));
    Worlds.stepWith(
        world,
        Phase.PRE_ASYNC,
        step ->
            CompletableFuture.runAsync(
                    () -> {
                      changes.forEach(
                          change ->
                              assertThatThrownBy(change)
                                  .hasMessageContainingAll("is updating it", "world.submit("));
                      world.submit(() -> probe.owner().send("submitted"));
                    })
                .join());
    assertThat(CompletableFuture.supplyAsync(() -> Worlds.step(world)).join())
        .containsExactly("a submitted", "a update");
  }

  @Test
  void theLowestFailingBatchIsReportedAndTheOthersKeepTheirDeferredWork() {
    World world = Worlds.simulation(Worlds::probes, Worlds.threads(8));
    List<Integer> applied = new ArrayList<>();
    UpdateFunction function =
        Worlds.schedule(
                world,
                "work",
                step -> {
                  int batch = step.batchStart(50);
                  step.defer(() -> applied.add(batch));
                  if (batch % 10 == 7) {
                    throw new IllegalStateException("batch " + batch);
                  }
                })
            .in(Phase.ASYNC)
            .over(() -> 50)
            .batchSize(1);
    assertThatThrownBy(() -> world.update(1))
        .hasMessageContaining("phase ASYNC")
        .cause()
        .hasMessage("batch 7");
    function.remove();
    world.update(1);
    assertThat(applied).hasSize(50).isSorted();
  }

  @ParameterizedTest
  @ValueSource(ints = {50, 200})
  void worldsOfOneInjectorDoNotInterfereOnOwnThreadsOrOnTheSharedPool(int count) {
    WorkerPool pool = new WorkerPool(4);
    Executor runner = count == 50 ? task -> new Thread(task).start() : pool;
    WorldFactory worlds =
        walkers(StoragePolicy.COMPACT, binder -> binder.bind(WorkerPool.class).toInstance(pool));
    List<List<String>> alone =
        IntStream.range(0, 5).mapToObj(seed -> walk(worlds, seed, 40)).toList();
    List<CompletableFuture<List<String>>> together =
        IntStream.range(0, count)
            .mapToObj(i -> CompletableFuture.supplyAsync(() -> walk(worlds, i % 5, 40), runner))
            .toList();
    for (int i = 0; i < count; i++) {
      assertThat(together.get(i)).succeedsWithin(1, TimeUnit.MINUTES).isEqualTo(alone.get(i % 5));
    }
  }

  @Test
  void worldsWithTheirOwnConfigTakeTurnsOnThePool() {
    WorkerPool pool = new WorkerPool(3);
    WorldFactory worlds =
        Worlds.factory(
            Worlds::probes,
            binder -> {
              binder.bind(WorkerPool.class).toInstance(pool);
              WorldBinder.on(binder).resource(Integer.class);
            });
    List<CompletableFuture<Integer>> totals = new ArrayList<>();
    for (int config = 0; config < 200; config++) {
      World world = worlds.builder(RunMode.SIMULATION).resource(Integer.class, config).create();
      AtomicInteger total = new AtomicInteger();
      Worlds.schedule(world, "add", step -> total.addAndGet(step.world().resource(Integer.class)))
          .in(Phase.ASYNC)
          .over(() -> 4)
          .batchSize(1);
      CompletableFuture<Void> turns = CompletableFuture.completedFuture(null);
      for (int turn = 0; turn < 5; turn++) {
        turns = turns.thenRunAsync(() -> world.update(1), pool);
      }
      totals.add(turns.thenApply(done -> total.get()));
    }
    for (int config = 0; config < 200; config++) {
      assertThat(totals.get(config)).succeedsWithin(1, TimeUnit.MINUTES).isEqualTo(20 * config);
    }
  }

  @Test
  void aClosedWorldIsCollectedWhileItsInjectorAndPoolLive() {
    WorldFactory worlds = walkers(StoragePolicy.COMPACT, Worlds.threads(4));
    try {
      Garbage.assertCollected(runAndClose(worlds));
    } finally {
      Reference.reachabilityFence(worlds);
    }
  }

  private static WeakReference<World> runAndClose(WorldFactory worlds) {
    try (World world = worlds.create(RunMode.SIMULATION)) {
      IntStream.range(0, 200).forEach(i -> world.createObject("").add(Walker.class));
      world.update(1);
      return new WeakReference<>(world);
    }
  }

  @Test
  void anUpdateThatThrowsInABatchIsReportedOnceAndItsNeighborsAreUpdated() {
    List<WorldException> failures = new ArrayList<>();
    World world =
        Worlds.factory(
                components -> components.custom(Probe.class, ProbesInAsync.class),
                Worlds.threads(1))
            .builder(RunMode.SIMULATION)
            .errorHandler(failures::add)
            .create();
    Probe bad = Probe.named(world, "bad").failOnce("update");
    Probe good = Probe.named(world, "good");
    world.update(1);
    good.owner().add(Probe.class).failOnce("update");
    world.update(1);
    world.update(1);

    assertThat(failures)
        .extracting(WorldException::objectId)
        .containsExactly(bad.owner().id(), good.owner().id());
    assertThat(List.of(bad.count("update"), good.count("update"))).containsOnly(3);
  }

  @Test
  void aBatchTakesOnlyTheActiveComponentsOfItsClassFromAnOwnerThatHasSeveral() {
    World world =
        Worlds.simulation(
            components -> {
              components.custom(Probe.class, ProbesInAsync.class);
              components.noUpdate(Probe.Always.class);
            },
            Worlds.threads(1));
    Probe gone = Probe.named(world, "gone");
    GameObject owner = world.createObject("a");
    List<Probe> probes =
        Stream.of(
                Probe.Always.class,
                Probe.class,
                Probe.class,
                Probe.Always.class,
                Probe.class,
                Probe.class)
            .<Probe>map(owner::add)
            .toList();
    probes.get(1).setEnabled(false);
    probes.get(4).setEnabled(false);
    gone.destroy();
    world.update(1);

    assertThat(probes).extracting(probe -> probe.count("update")).containsExactly(0, 0, 1, 0, 0, 1);
  }

  @Test
  void theComponentsOfOneOwnerStayTogetherAfterOthersComeAndGo() {
    World world =
        Worlds.simulation(
            components -> components.custom(Probe.class, ProbesInAsync.class), Worlds.threads(1));
    GameObject pair = Probe.named(world, "pair").owner();
    Probe.named(world, "single");
    pair.add(Probe.class);
    pair.add(Probe.class).destroy();
    Probe.named(world, "gone").destroy();
    world.update(1);

    assertThat(Worlds.step(world)).containsExactly("pair update", "pair update", "single update");
  }

  @Test
  void everyChangeByIdOrInBulkThrowsInABatch() {
    World world = Worlds.simulation(Data::bind);
    Entities entities = world.module(Entities.class);
    long[] ids = entities.spawn(HEALTH, 1);
    Query query = entities.query(HEALTH);
    List<ThrowingCallable> changes =
        List.of(
            () -> entities.spawn(HEALTH, 1),
            () -> entities.destroy(ids[0]),
            () -> entities.destroy(ids),
            () -> entities.destroy(entities.query(FROZEN)),
            () -> entities.add(ids, FROZEN),
            () -> entities.add(query, FROZEN),
            () -> entities.remove(ids[0], ComponentSet.ofTag(new Tag("x"))),
            () -> entities.remove(new long[0], HEALTH),
            () -> entities.remove(query, HEALTH),
            () -> entities.manager(FROZEN).add(ids[0], new Frozen()),
            () -> entities.manager(HEALTH).remove(ids[0]),
            () -> query.changed(HEALTH));

    assertThat(Worlds.thrownIn(world, Phase.ASYNC, changes))
        .hasSameSizeAs(changes)
        .allSatisfy(thrown -> assertThat(thrown).hasMessageContaining("ASYNC phase is running"));
    assertThat(query.without(FROZEN).ids()).isEqualTo(ids);
  }

  @Test
  void whatABatchMayWritePresentingMayNot() {
    World world = Worlds.simulation(Data::bind);
    Entities entities = world.module(Entities.class);
    long id = entities.spawn(HEALTH);
    List<ThrowingCallable> writes =
        List.of(
            Probe.named(world, "a")::markChanged,
            () -> entities.manager(HEALTH).set(id, new Health(1)),
            () -> entities.query(HEALTH).forEachChunk(chunk -> chunk.write(POINTS)));

    assertThat(Worlds.thrownIn(world, Phase.PRESENT, writes))
        .hasSize(3)
        .allSatisfy(thrown -> assertThat(thrown).hasMessageContaining("PRESENT phase is running"));
  }

  @Test
  void aBatchCanAskForTheInstanceOfAnObjectThatWasSpawnedById() {
    World world = Worlds.simulation(Data::bind, Worlds.threads(2));
    Entities entities = world.module(Entities.class);
    long[] ids = entities.spawn(HEALTH, 40);
    Worlds.stepWith(
        world,
        Phase.ASYNC,
        entities
            .query(HEALTH)
            .eachObject(
                (id, step) -> world.require(id).transform().translate(1, 0).translate(1, 0)));
    world.require(ids[0]).destroy();
    Worlds.stepWith(world, Phase.ASYNC, step -> {});

    assertThat(world.roots()).hasSize(39).allMatch(object -> object.transform().globalX() == 2);
  }
}
