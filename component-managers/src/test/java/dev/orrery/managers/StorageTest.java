package dev.orrery.managers;

import static dev.orrery.managers.Data.visited;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Inject;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.World;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class StorageTest {
  /** Keeps each component in a list by slot, as a manager with arrays of its own would. */
  static final class Mirror extends ComponentManager<Probe> {
    final List<Probe> bySlot = new ArrayList<>();

    @Inject
    Mirror(StoragePolicy policy) {
      super(Probe.class, policy);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("update", step -> active().forEach(probe -> probe.update(step.delta())));
    }

    @Override
    protected void onCapacityGrown(int capacity) {
      bySlot.addAll(Collections.nCopies(capacity - bySlot.size(), null));
    }

    @Override
    protected void onInitialize(Probe probe) {
      bySlot.set(slotOf(probe), probe);
    }

    @Override
    protected void onDeinitialize(Probe probe) {
      bySlot.set(slotOf(probe), null);
    }

    @Override
    protected void onMoved(Probe probe, int fromSlot, int toSlot) {
      Collections.swap(bySlot, fromSlot, toSlot);
      world()
          .resource(Journal.class)
          .note(probe.owner().name() + " moved " + fromSlot + " to " + toSlot);
    }
  }

  static final class Counter extends Component implements Updatable {
    int updates;
    Counter victim;

    @Override
    public void update(float dt) {
      updates++;
      if (victim != null) {
        victim.setEnabled(false);
      }
    }
  }

  private static World mirrored(StoragePolicy policy) {
    return Worlds.simulation(
        components -> components.custom(Probe.class, Mirror.class),
        binder -> binder.bind(StoragePolicy.class).toInstance(policy));
  }

  /** Both loops under both policies. */
  static Stream<World> worlds() {
    return Stream.of(StoragePolicy.values())
        .flatMap(
            policy ->
                Stream.of(
                    mirrored(policy),
                    Worlds.simulation(
                        components ->
                            components.simple(Probe.class, UpdateType.ALWAYS).storage(policy))));
  }

  private static List<Probe> fill(World world, int count) {
    List<Probe> probes =
        IntStream.range(0, count).mapToObj(i -> Probe.named(world, "p" + i)).toList();
    Worlds.step(world);
    return probes;
  }

  private static ComponentManager<Probe> manager(World world) {
    return world.module(Entities.class).manager(Probe.class);
  }

  @Test
  void compactStorageMovesTheLastComponentIntoTheHole() {
    World world = mirrored(StoragePolicy.COMPACT);
    List<Probe> old = fill(world, 3);
    old.get(0).destroy();
    assertThat(Worlds.step(world)).containsExactly("p2 moved 2 to 0", "p2 update", "p1 update");
    Probe added = Probe.named(world, "new");
    assertThat(manager(world).all()).containsExactly(old.get(2), old.get(1), added);
  }

  @Test
  void aFreeListSkipsTheHoleAndThenReusesIt() {
    World world = mirrored(StoragePolicy.FREE_LIST);
    List<Probe> old = fill(world, 3);
    old.get(0).destroy();
    assertThat(Worlds.step(world)).containsExactly("p1 update", "p2 update");
    Probe added = Probe.named(world, "new");
    assertThat(manager(world).all()).containsExactly(added, old.get(1), old.get(2));
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void aLoopVisitsEachSurvivorOnceAndNeitherTheDeadNorTheNew(World world) {
    List<Probe> old = fill(world, 6);
    old.get(2)
        .once(
            "update",
            () -> {
              Stream.of(2, 3, 1).map(old::get).forEach(Probe::destroy);
              old.get(4).setEnabled(false);
              IntStream.range(0, 50).forEach(i -> Probe.named(world, "new"));
            });
    assertThat(Worlds.step(world))
        .filteredOn(line -> line.endsWith("update"))
        .containsExactly("p0 update", "p1 update", "p2 update", "p5 update");
    assertThat(Worlds.step(world)).hasSize(52).containsOnly("p0 update", "p5 update", "new update");
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void clearInsideALoopEndsIt(World world) {
    fill(world, 1500)
        .get(1)
        .once(
            "update",
            () -> {
              world.clear();
              Probe.named(world, "new");
            });
    assertThat(Worlds.step(world))
        .filteredOn(line -> line.endsWith("update"))
        .containsExactly("p0 update", "p1 update");
    assertThat(Worlds.step(world)).containsExactly("new update");
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void nothingMovesUntilTheOuterLoopEnds(World world) {
    List<Probe> old = fill(world, 4);
    List<Probe> outer = new ArrayList<>();
    Worlds.stepWith(
        world,
        Phase.POST_ASYNC,
        step -> {
          for (Probe probe : manager(world).active()) {
            outer.add(probe);
            for (Probe inner : manager(world).active()) {
              if (inner == old.get(0)) {
                inner.destroy();
              }
            }
            assertThat(manager(world).slotOf(old.get(3))).isEqualTo(3);
          }
        });
    assertThat(outer).isEqualTo(old);
    assertThat(manager(world).slotOf(old.get(3)))
        .isEqualTo(manager(world).storagePolicy() == StoragePolicy.COMPACT ? 0 : 3);
  }

  @ParameterizedTest
  @EnumSource
  void aDeadComponentStaysDeadHoweverOftenItsSlotIsReused(StoragePolicy policy) {
    World world = mirrored(policy);
    Probe first = fill(world, 1).get(0);
    first.destroy();
    for (int i = 0; i < 100_000; i++) {
      first.owner().add(Probe.class).destroy();
    }
    Probe heir = first.owner().add(Probe.class);
    first.destroy();
    assertThat(first.isAlive()).isFalse();
    assertThat(manager(world).slotOf(heir)).isZero();
    assertThatThrownBy(() -> manager(world).slotOf(first))
        .hasMessageContaining("does not hold this");
  }

  @ParameterizedTest
  @EnumSource
  void arraysKeptBySlotStayRightAcrossBlocks(StoragePolicy policy) {
    World world = mirrored(policy);
    Mirror mirror = world.module(Mirror.class);
    Random random = new Random(1);
    for (int count : new int[] {3000, 10, 0, 2500, 0}) {
      mirror.all().stream().filter(probe -> random.nextInt(3) > 0).forEach(Probe::destroy);
      fill(world, count);
      assertThat(mirror.bySlot.stream().filter(Objects::nonNull).toList()).isEqualTo(mirror.all());
      assertThat(mirror.all()).allMatch(probe -> mirror.bySlot.get(mirror.slotOf(probe)) == probe);
      assertThat(mirror.activeCount()).isEqualTo(mirror.size());
    }
  }

  @ParameterizedTest
  @EnumSource
  void emptiedBlocksAreGivenBack(StoragePolicy policy) {
    World world = mirrored(policy);
    List<Probe> old = fill(world, 4000);
    WeakReference<?> block = new WeakReference<>(manager(world).managed().slots.block(1));
    old.subList(1, 4000).forEach(Probe::destroy);
    world.update(1);
    assertThat(manager(world).slotCount()).isOne();
    Garbage.assertCollected(block);
  }

  @Test
  void aLoopThatOutlivesAMoveIsRefused() {
    World world = mirrored(StoragePolicy.COMPACT);
    fill(world, 3);
    assertThatThrownBy(
            () ->
                manager(world)
                    .active()
                    .forEach(
                        probe -> {
                          probe.destroy();
                          world.update(1);
                        }))
        .hasMessageContainingAll("outlived an update", "all()");
  }

  @ParameterizedTest
  @EnumSource
  void loopsCrossRunsGapsAndAnEmptyBlock(StoragePolicy policy) {
    World world =
        Worlds.simulation(
            components -> components.simple(Counter.class, UpdateType.ALWAYS).storage(policy));
    ComponentManager<Counter> manager = world.module(Entities.class).manager(Counter.class);
    List<Counter> all =
        Stream.generate(() -> world.createObject("").add(Counter.class)).limit(3200).toList();
    IntStream.of(0, 63, 64, 70, 200, 1023, 2048, 2050, 3071, 3199)
        .forEach(i -> all.get(i).setEnabled(false));
    all.subList(1024, 2048).forEach(Counter::destroy);
    all.get(300).victim = all.get(301);
    all.get(65).victim = all.get(67);
    world.update(1);

    List<Counter> visited = new ArrayList<>();
    manager.active().forEach(visited::add);
    assertThat(visited)
        .isEqualTo(manager.all().stream().filter(Counter::isActive).toList())
        .hasSize(3200 - 1024 - 12);
    assertThat(manager.activeCount()).isEqualTo(visited.size());
    assertThat(all).allMatch(each -> each.updates == (each.isActive() ? 1 : 0));
  }

  @Test
  void aFreeListFillsItsLowestHoleFirstInAnyBlock() {
    World world = Worlds.simulation(components -> components.noUpdate(Counter.class));
    ComponentManager<Counter> manager = world.module(Entities.class).manager(Counter.class);
    Supplier<Counter> add = () -> world.createObject("").add(Counter.class);
    List<Counter> all = Stream.generate(add).limit(2200).toList();
    IntStream.of(2100, 1100, 70, 1023).forEach(i -> all.get(i).destroy());
    assertThat(Stream.generate(add).limit(5).map(manager::slotOf))
        .containsExactly(70, 1023, 1100, 2100, 2200);

    manager.all().subList(1200, 2201).forEach(Counter::destroy);
    assertThat(manager.slotCount()).isEqualTo(1200);
  }

  @Test
  void loopsNestToAnyDepthAndMayBeLeftEarly() {
    World world = mirrored(StoragePolicy.FREE_LIST);
    List<Probe> probes = fill(world, 2);
    Iterator<Probe> abandoned = manager(world).active().iterator();
    assertThat(abandoned.next()).isSameAs(probes.get(0));

    assertThat(leavesOfNestedLoops(manager(world), 7)).isEqualTo(128);
    assertThat(abandoned.next()).isSameAs(probes.get(1));
    assertThatThrownBy(abandoned::next).isInstanceOf(NoSuchElementException.class);
  }

  private static int leavesOfNestedLoops(ComponentManager<Probe> manager, int depth) {
    int leaves = 0;
    for (Probe unused : manager.active()) {
      leaves += depth == 1 ? 1 : leavesOfNestedLoops(manager, depth - 1);
    }
    return leaves;
  }

  @Test
  void anObjectKeepsTheOrderOfComponentsThatStorageMoves() {
    World world = mirrored(StoragePolicy.COMPACT);
    List<Probe> old = fill(world, 3);
    GameObject object = world.createObject("a");
    List<Probe> own = Stream.generate(() -> object.add(Probe.class)).limit(3).toList();
    old.forEach(Probe::destroy);
    world.update(1);

    assertThat(object.components(Probe.class))
        .isEqualTo(own)
        .allMatch(each -> each.owner() == object);
  }

  @Test
  void aHoleMadeByTheLastFunctionIsClosedAsTheStepEnds() {
    World world = mirrored(StoragePolicy.COMPACT);
    List<Probe> old = fill(world, 3);
    Worlds.stepWith(world, Phase.POST_TRANSFORM, step -> old.get(0).destroy());
    assertThat(manager(world).slotCount()).isEqualTo(2);
  }

  @Test
  void aManagerThatThrowsOnAMoveIsNamedAndTheMoveStands() {
    World world = mirrored(StoragePolicy.COMPACT);
    List<Probe> old = fill(world, 2);
    old.get(0).destroy();
    world.module(Mirror.class).bySlot.clear();

    assertThatThrownBy(() -> world.update(1))
        .hasMessageContainingAll("the manager's onMoved", "\"p1\"");
    assertThat(manager(world).slotOf(old.get(1))).isZero();
  }

  @Test
  void aManagerDoesNotTakeAComponentOfAnotherWorldForItsOwn() {
    World world = mirrored(StoragePolicy.FREE_LIST);
    fill(world, 1);
    Probe alien = fill(mirrored(StoragePolicy.FREE_LIST), 1).get(0);
    assertThatThrownBy(() -> manager(world).slotOf(alien)).hasMessageContaining("of another world");
  }
}
