package dev.orrery.snapshot;

import static dev.orrery.snapshot.Games.load;
import static dev.orrery.snapshot.Games.save;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Inject;
import dev.orrery.managers.AmortizedComponentManager;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.DataManager;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Hook;
import dev.orrery.managers.Query;
import dev.orrery.managers.SelectiveComponentManager;
import dev.orrery.managers.SimpleComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Schedule;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a restore gives back of components, their storage and the queries that watch them. */
class RestoredComponentsTest {

  record Health(int points) {}

  record Mixed(float ratio, long count, String text) {}

  record Frozen() {}

  static final class Ages extends ComponentManager<Mute> {
    @Captured int[] ages = {};

    Ages() {
      super(Mute.class);
    }

    @Override
    protected void onCapacityGrown(int capacity) {
      ages = Arrays.copyOf(ages, capacity);
    }
  }

  static final class Litter implements Hook<Frozen> {
    @Inject World world;

    @Override
    public void onAdd(long id, Frozen frozen) {
      world.createObject("litter");
    }

    @Override
    public void onRemove(long id, Frozen frozen) {
      world.createObject("litter");
    }
  }

  record Link(GameObject target, List<String> notes) {}

  private static final DataType<Health> HEALTH = DataType.of(Health.class);
  private static final DataType<Mixed> MIXED = DataType.of(Mixed.class);
  private static final DataType<Frozen> FROZEN = DataType.of(Frozen.class);
  private static final ComponentSet PROBE = ComponentSet.ofClass(Probe.class);

  static final class Journal {
    final List<String> lines = new ArrayList<>();
  }

  static class Probe extends Component implements Updatable {
    String label = "";
    float lastDelta;

    @Override
    public void update(float dt) {
      lastDelta = dt;
      note("update");
    }

    @Override
    protected void onInitialize() {
      note("initialize");
    }

    @Override
    protected void onActivated() {
      note("activated");
    }

    @Override
    protected void onSimulationStarted() {
      note("started");
    }

    @Override
    protected void onSimulationStopped() {
      note("stopped");
    }

    @Override
    protected void onDeactivated() {
      note("deactivated");
    }

    @Override
    protected void onDeinitialize() {
      note("deinitialize");
    }

    private void note(String call) {
      world().resource(Journal.class).lines.add(owner().name() + label + " " + call);
    }
  }

  static final class Door extends Probe {}

  static final class Brain extends Probe {}

  /** Has no callbacks, so that nothing hears of it. */
  static final class Mute extends Component {}

  /** Keeps its components by slot, through callbacks alone. */
  static final class Probes extends SimpleComponentManager<Probe> {
    Probe[] bySlot = {};

    Probes() {
      super(Probe.class, UpdateType.WHEN_SIMULATING, StoragePolicy.COMPACT);
    }

    @Override
    protected void onCapacityGrown(int capacity) {
      bySlot = Arrays.copyOf(bySlot, capacity);
    }

    @Override
    protected void onInitialize(Probe probe) {
      bySlot[slotOf(probe)] = probe;
    }

    @Override
    protected void onMoved(Probe probe, int from, int to) {
      bySlot[to] = bySlot[from];
    }
  }

  static final class Doors extends SelectiveComponentManager<Door> {
    Doors() {
      super(Door.class, UpdateType.WHEN_SIMULATING, StoragePolicy.FREE_LIST);
    }
  }

  static final class Brains extends AmortizedComponentManager<Brain> {
    Brains() {
      super(Brain.class, UpdateType.WHEN_SIMULATING, StoragePolicy.FREE_LIST, 1);
    }
  }

  static final class OnMixed implements Hook<Mixed> {
    @Inject Journal journal;

    @Override
    public void onAdd(long id, Mixed value) {
      journal.lines.add("add " + value.text());
    }

    @Override
    public void onChange(long id, Mixed value) {
      journal.lines.add("change " + value.text());
    }

    @Override
    public void onRemove(long id, Mixed value) {
      journal.lines.add("remove " + value.text());
    }
  }

  /** Reads changes in every step, and so makes its cursors a part of the simulation. */
  static final class Watcher extends WorldModule {
    final Map<String, List<Long>> seen = new HashMap<>();
    @Inject Entities entities;

    @Override
    protected void initialize(Schedule schedule) {
      Query all = entities.query();
      Map.of(
              "changed",
              all.changed(HEALTH),
              "changed again",
              all.changed(HEALTH),
              "added",
              all.added(HEALTH),
              "removed",
              all.removed(HEALTH),
              "table added",
              all.added(FROZEN),
              "class changed",
              all.changed(PROBE),
              "class added",
              all.added(PROBE),
              "class removed",
              all.removed(PROBE))
          .entrySet()
          .stream()
          .sorted(Map.Entry.comparingByKey())
          .forEach(
              entry ->
                  schedule.add(entry.getKey(), step -> read(entry.getKey(), entry.getValue())));
    }

    private void read(String name, Query query) {
      seen.put(name, new ArrayList<>());
      query.forEach(seen.get(name)::add);
    }
  }

  private static World newWorld() {
    return Games.world(
        binder -> {
          ComponentBinder components = ComponentBinder.on(binder);
          components.custom(Probe.class, Probes.class);
          components.custom(Door.class, Doors.class);
          components.custom(Brain.class, Brains.class);
          components.noUpdate(Mute.class);
          List.of(Health.class, Mixed.class, Frozen.class).forEach(components::data);
          components.trackChanges(Health.class);
          components.trackChanges(Probe.class);
          components.hook(Mixed.class, OnMixed.class);
          WorldBinder.on(binder).module(Watcher.class);
          WorldBinder.on(binder).resource(Journal.class).notCaptured();
        });
  }

  private final World world = newWorld();
  private final Snapshots snapshots = world.module(Snapshots.class);
  private final Entities entities = world.module(Entities.class);

  private <C extends Component> List<C> create(Class<C> type, String... names) {
    return Stream.of(names).map(name -> world.createObject(name).add(type)).toList();
  }

  private List<String> heardIn(Runnable action) {
    List<String> lines = world.resource(Journal.class).lines;
    lines.clear();
    action.run();
    return List.copyOf(lines);
  }

  private List<String> step() {
    return heardIn(() -> world.update(1));
  }

  private List<String> restore(Snapshot snapshot) {
    return heardIn(() -> snapshots.restore(snapshot));
  }

  @Test
  void parentsOpenFirstAndCloseLastWhateverTheirAge() {
    Snapshot empty = snapshots.capture();
    List<Probe> probes = create(Probe.class, "child", "lone", "parent");
    probes.get(0).owner().setParent(probes.get(2).owner());
    probes.get(2).owner().add(Door.class).label = "'s door";
    world.update(1);
    Snapshot full = snapshots.capture();

    assertThat(restore(empty))
        .filteredOn(line -> line.endsWith("deinitialize"))
        .containsSubsequence(
            "child deinitialize", "parent's door deinitialize", "parent deinitialize")
        .hasSize(4);
    assertThat(restore(full))
        .hasSize(12)
        .containsSubsequence(
            "parent initialize",
            "parent's door initialize",
            "child initialize",
            "parent activated",
            "child activated",
            "parent started",
            "child started");
  }

  @Test
  void aSurvivorIsOpenedOrClosedOnlyAsFarAsItWas() {
    List<Probe> probes = create(Probe.class, "on", "off", "same");
    probes.get(1).setEnabled(false);
    world.update(1);
    Snapshot snapshot = snapshots.capture();
    probes.get(0).setEnabled(false);
    probes.get(1).setEnabled(true);
    world.update(1);

    assertThat(restore(snapshot))
        .containsExactly("off stopped", "off deactivated", "on activated", "on started");
    assertThat(probes).extracting(Probe::isEnabled).containsExactly(true, false, true);
    assertThat(step()).containsExactly("on update", "same update");
  }

  @Test
  void survivorsThatTookEachOthersSlotsChangeBack() {
    List<Probe> probes = create(Probe.class, "a", "b", "c", "d");
    world.update(1);
    Snapshot fork = snapshots.capture();
    destroyInTurn(probes.get(0).owner().id(), probes.get(1).owner().id());
    Snapshot wanted = snapshots.capture();
    restore(fork);
    destroyInTurn(probes.get(1).owner().id(), probes.get(0).owner().id());
    assertThat(step()).containsExactly("c update", "d update");

    restore(wanted);

    assertThat(step()).containsExactly("d update", "c update");
    assertThat(world.module(Probes.class).bySlot).startsWith(probes.get(3), probes.get(2));
  }

  private void destroyInTurn(long... ids) {
    for (long id : ids) {
      world.require(id).destroy();
      world.update(1);
    }
  }

  @Test
  void whatWaitedForItsPassWaitsAgainInTheSameOrder() {
    List<GameObject> owners = List.of(world.createObject("a"), world.createObject("b"));
    owners.get(1).add(Probe.class);
    owners.get(0).add(Probe.class).destroy();
    owners.get(0).add(Probe.class);
    Snapshot snapshot = snapshots.capture();
    List<String> expected = step();

    restore(snapshot);
    restore(snapshot);

    assertThat(step()).startsWith("b initialize", "a initialize").isEqualTo(expected);
  }

  @Test
  void whatWasMadeWhilePausedStartsOnceTheRestoredWorldRuns() {
    world.update(1);
    world.setPaused(true);
    create(Probe.class, "menu");
    world.update(1);
    Snapshot snapshot = snapshots.capture();
    world.setPaused(false);
    world.update(1);

    assertThat(restore(snapshot)).containsExactly("menu stopped");
    assertThat(step()).containsExactly("menu started", "menu update");
  }

  @Test
  void componentsWithoutCallbacksComeBackRunningAndInTheirOrder() {
    GameObject owner = world.createObject("owner");
    List<Mute> mutes = Stream.generate(() -> owner.add(Mute.class)).limit(20).toList();
    mutes.get(1).setEnabled(false);
    world.update(1);
    Snapshot snapshot = snapshots.capture();
    mutes.get(0).destroy();
    mutes.get(1).setEnabled(true);
    mutes.get(2).setEnabled(false);
    Mute newer = owner.add(Mute.class);
    world.update(1);

    snapshots.restore(snapshot);

    assertThat(newer.isAlive()).isFalse();
    assertThat(owner.components(Mute.class).subList(1, 20)).isEqualTo(mutes.subList(1, 20));
    assertThat(entities.manager(Mute.class).active()).hasSize(19).doesNotContain(mutes.get(1));
  }

  @Test
  void keptComponentsGoBackToTheirSlotsAndTheirManagerIsToldOfEachMove() {
    List<Probe> probes = create(Probe.class, "a", "b", "c", "d", "e");
    world.update(1);
    Snapshot snapshot = snapshots.capture();
    probes.get(0).destroy();
    world.update(1);
    probes.get(1).destroy();
    create(Probe.class, "newer");
    world.update(1);
    Snapshot shuffled = snapshots.capture();
    List<String> shuffledOrder = step();
    Probes manager = world.module(Probes.class);

    snapshots.restore(snapshot);
    assertThat(manager.bySlot).startsWith(manager.all().toArray(Probe[]::new));
    assertThat(step()).containsExactly("a update", "b update", "c update", "d update", "e update");

    snapshots.restore(shuffled);
    assertThat(manager.bySlot).startsWith(manager.all().toArray(Probe[]::new));
    assertThat(step()).isEqualTo(shuffledOrder);
  }

  @Test
  void aHoleThatWasCapturedIsClosedByTheNextStep() {
    List<Probe> probes = create(Probe.class, "a", "b", "c");
    world.update(1);
    probes.get(0).destroy();
    Snapshot snapshot = snapshots.capture();
    world.update(1);

    snapshots.restore(snapshot);

    assertThat(world.module(Probes.class).all()).isEqualTo(probes.subList(1, 3));
    assertThat(step()).containsExactly("c update", "b update");
  }

  @Test
  void whoIsAwakeAndWhoseTurnItIsComeBack() {
    List<Door> doors = create(Door.class, "open", "shut");
    List<Brain> brains = create(Brain.class, "x", "y", "z");
    Doors manager = world.module(Doors.class);
    manager.wake(doors.get(1));
    world.update(1);
    Snapshot snapshot = snapshots.capture();
    manager.sleep(doors.get(1));
    manager.wake(doors.get(0));
    snapshots.capture(snapshot);
    manager.sleep(doors.get(0));
    manager.wake(doors.get(1));
    world.update(5);

    snapshots.restore(snapshot);

    assertThat(step()).containsExactly("y update", "open update");
    assertThat(brains.get(1).lastDelta).isEqualTo(2);
  }

  @Test
  void rowsGoBackToTheirTablesInTheirOrder() {
    DataManager<Health> healths = entities.manager(HEALTH);
    long[] ids = entities.spawn(HEALTH, 30);
    IntStream.range(0, 30).forEach(i -> healths.set(ids[i], new Health(i)));
    Snapshot snapshot = snapshots.capture();
    entities.destroy(ids[3]);
    entities.remove(ids[29], HEALTH);
    entities.add(ids[7], FROZEN);
    world.require(ids[9]).setEnabled(false);
    long[] newer = entities.spawn(HEALTH, 5);

    snapshots.restore(snapshot);

    assertThat(entities.query(HEALTH).ids()).isEqualTo(ids);
    assertThat(IntStream.range(0, 30)).allMatch(i -> healths.require(ids[i]).points() == i);
    assertThat(LongStream.of(newer)).noneMatch(healths::has);
    assertThat(entities.has(ids[7], FROZEN)).isFalse();
  }

  @Test
  void dataHooksAreToldOfWhatARestoreRemovesChangesAndAddsAndOfNothingElse() {
    DataManager<Mixed> manager = entities.manager(MIXED);
    entities.spawn(HEALTH, 40);
    Map<String, Long> ids = new HashMap<>();
    for (String name : List.of("same", "moved", "ratio", "count", "text", "gone")) {
      ids.put(name, entities.spawn(ids.size() % 2 == 0 ? FROZEN : HEALTH));
      manager.add(ids.get(name), new Mixed(Float.NaN, 1, name));
    }
    Snapshot snapshot = snapshots.capture();
    entities.add(ids.get("moved"), FROZEN);
    manager.set(ids.get("ratio"), new Mixed(2, 1, "ratio"));
    manager.set(ids.get("count"), new Mixed(Float.NaN, 2, "count"));
    manager.set(ids.get("text"), new Mixed(Float.NaN, 1, "other"));
    entities.destroy(ids.get("gone"));
    manager.add(entities.spawn(FROZEN), new Mixed(0, 0, "newer"));
    manager.add(entities.query(HEALTH).without(MIXED).ids()[0], new Mixed(0, 0, "gained"));

    assertThat(restore(snapshot))
        .containsExactlyInAnyOrder(
            "remove newer",
            "remove gained",
            "change ratio",
            "change count",
            "change text",
            "add gone");
    assertThat(restore(snapshot)).isEmpty();
  }

  @Test
  void queriesThatAreReadInStepsReportTheSameChangesAfterARestoreOrALoad() {
    long[] ids = entities.spawn(HEALTH.and(PROBE), 6);
    world.update(1);
    entities.manager(HEALTH).set(ids[0], new Health(1));
    entities.remove(ids[1], HEALTH);
    world.require(ids[2]).require(Probe.class).markChanged();
    entities.remove(ids[3], PROBE);
    long fresh = entities.spawn(HEALTH.and(FROZEN));
    Snapshot snapshot = snapshots.capture();
    World resumed = newWorld();
    load(resumed, save(world));
    entities.manager(HEALTH).set(ids[4], new Health(1));
    entities.remove(ids[5], HEALTH.and(PROBE));
    world.require(ids[4]).require(Probe.class).markChanged();
    world.update(1);

    snapshots.restore(snapshot);

    for (World each : List.of(world, resumed)) {
      each.update(1);
      Map<String, List<Long>> seen = each.module(Watcher.class).seen;
      assertThat(seen.get("changed"))
          .containsExactlyInAnyOrder(ids[0], fresh)
          .isEqualTo(seen.get("changed again"));
      assertThat(seen.get("added")).containsExactly(fresh).isEqualTo(seen.get("table added"));
      assertThat(seen.get("removed")).containsExactly(ids[1]);
      assertThat(seen.get("class changed")).containsExactly(ids[2]);
      assertThat(seen.get("class added")).isEmpty();
      assertThat(seen.get("class removed")).containsExactly(ids[3]);
    }
  }

  @Test
  void aQueryThatIsReadBetweenStepsAssumesThatARestoreRemovedAnything() {
    long id = entities.spawn(FROZEN);
    Query removed = entities.query(FROZEN).removed(HEALTH);
    Snapshot snapshot = snapshots.capture();
    entities.add(id, HEALTH);
    removed.forEach(each -> {});

    snapshots.restore(snapshot);

    assertThat(removed.ids()).containsExactly(id);
  }

  @Test
  void aManagerWhoseCapturedArraysShrinkInARestoreIsToldOfGrowthAgain() {
    World aging = Games.world(binder -> ComponentBinder.on(binder).custom(Mute.class, Ages.class));
    Runnable fill =
        () -> IntStream.range(0, 1500).forEach(i -> aging.createObject("").add(Mute.class));
    aging.createObject("first").add(Mute.class);
    Snapshot snapshot = aging.module(Snapshots.class).capture();
    fill.run();

    aging.module(Snapshots.class).restore(snapshot);
    fill.run();

    assertThat(aging.module(Ages.class).ages.length).isGreaterThan(1500);
  }

  @Test
  void aSurvivorGoesBackToASlotThatANewerComponentTook() {
    List<Probe> probes = create(Probe.class, "a", "b", "c", "d");
    world.update(1);
    probes.get(0).destroy();
    Snapshot fork = snapshots.capture();
    world.update(1);
    Snapshot lastFirst = snapshots.capture();
    snapshots.restore(fork);
    Probe filler = create(Probe.class, "filler").get(0);
    probes.get(1).destroy();
    world.update(1);
    Probes manager = world.module(Probes.class);
    assertThat(manager.all()).containsExactly(filler, probes.get(3), probes.get(2));

    snapshots.restore(lastFirst);

    assertThat(manager.bySlot).startsWith(manager.all().toArray(Probe[]::new));
    assertThat(step()).containsExactly("d update", "b update", "c update");
  }

  @Test
  void whatADataHookDoesToTheWorldInARestoreIsOverwritten() {
    World littered =
        Games.world(
            binder -> {
              ComponentBinder.on(binder).data(Frozen.class);
              ComponentBinder.on(binder).hook(Frozen.class, Litter.class);
            });
    Snapshots its = littered.module(Snapshots.class);
    Snapshot empty = its.capture();
    littered.module(Entities.class).spawn(FROZEN);
    Snapshot full = its.capture();

    its.restore(empty);
    assertThat(littered.objectCount()).isZero();
    its.restore(full);
    assertThat(littered.objectCount()).isEqualTo(2);
  }

  @Test
  void aRowThatRefersToADestroyedObjectFollowsItsRevival() {
    World linked = Games.world(binder -> ComponentBinder.on(binder).data(Link.class));
    DataManager<Link> links = linked.module(Entities.class).manager(DataType.of(Link.class));
    GameObject target = linked.createObject("target");
    long id = linked.createObject("holder").id();
    links.add(id, new Link(target, new ArrayList<>(List.of("first"))));
    Snapshot snapshot = linked.module(Snapshots.class).capture();
    links.require(id).notes().add("second");
    target.destroy();

    linked.module(Snapshots.class).restore(snapshot);

    assertThat(links.get(id)).isEqualTo(new Link(linked.require(target.id()), List.of("first")));
  }
}
