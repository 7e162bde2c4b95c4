package dev.orrery.snapshot;

import static dev.orrery.snapshot.Games.checksum;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Query;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.MoveTracker;
import dev.orrery.world.OnMessage;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RestoreTest {
  private record Spot(float x) {}

  private record Ring() {}

  private static final DataType<Spot> SPOT = DataType.of(Spot.class);

  static final class Probe extends Component {
    final List<GameObject> friends = new ArrayList<>();
    @Nullable Probe next;
    int rings;
    transient List<String> heard = new ArrayList<>();

    @Override
    protected void onSimulationStarted() {
      heard.add("started, restoring " + world().isRestoring());
      rings += 100;
      owner().createChild("bell").setKey("bell " + world().clock().tick());
      post(new Ring(), 1);
    }

    @Override
    protected void onSimulationStopped() {
      heard.add("stopped");
    }

    @OnMessage
    void on(Ring ring) {
      rings++;
    }
  }

  static final class Sulky extends Component {
    boolean throwing;
    boolean leaving;

    @Override
    protected void onActivated() {
      if (throwing) {
        throw new IllegalStateException("sulking");
      } else if (leaving) {
        destroy();
      }
    }
  }

  static final class Speaker extends WorldModule {
    final List<Boolean> replays = new ArrayList<>();
    boolean fails;

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("speak", step -> speak());
    }

    private void speak() {
      replays.add(world().isReplaying());
      if (fails) {
        throw new IllegalStateException("hoarse");
      }
    }
  }

  private final World world =
      Games.world(
          binder -> {
            ComponentBinder.on(binder).noUpdate(Probe.class);
            ComponentBinder.on(binder).noUpdate(Sulky.class);
            ComponentBinder.on(binder).data(Spot.class);
            WorldBinder.on(binder).module(Speaker.class);
          });
  private final Snapshots snapshots = world.module(Snapshots.class);
  private final Entities entities = world.module(Entities.class);

  private Probe startedProbe() {
    Probe probe = world.createObject("probe").add(Probe.class);
    world.update(0.25f);
    return probe;
  }

  @Test
  void aReplayedStepThatFailsIsOverAllTheSame() {
    Snapshot before = snapshots.capture();
    world.update(0.25f);
    snapshots.restore(before);
    world.module(Speaker.class).fails = true;

    assertThatThrownBy(() -> world.update(0.25f)).hasMessageContaining("hoarse");

    assertThat(world.module(Speaker.class).replays).containsExactly(false, true);
    assertThat(world.isReplaying()).isFalse();
  }

  @Test
  void survivorKeepsItsInstanceAndGetsNoCallback() {
    Probe probe = startedProbe();
    Snapshot snapshot = snapshots.capture();
    probe.rings = 5;

    snapshots.restore(snapshot);

    assertThat(probe.isAlive()).isTrue();
    assertThat(probe.rings).isEqualTo(100);
    assertThat(probe.heard).containsExactly("started, restoring false");
  }

  @Test
  void destroyedThingsComeBackAsNewInstancesThatReferencesFollow() {
    Probe holder = startedProbe();
    Probe victim = startedProbe();
    GameObject owner = victim.owner();
    holder.next = victim;
    holder.friends.add(owner);
    Snapshot snapshot = snapshots.capture();
    owner.destroy();

    snapshots.restore(snapshot);

    GameObject revived = world.require(owner.id());
    assertThat(owner.isAlive() || victim.isAlive()).isFalse();
    assertThat(holder.friends).containsExactly(revived);
    assertThat(holder.next).isSameAs(revived.require(Probe.class));
    snapshots.restore(snapshot);
    assertThat(revived.isAlive()).as("kept by a second restore").isTrue();
  }

  @Test
  void startUpEffectsAreNotRepeated() {
    GameObject owner = startedProbe().owner();
    Snapshot snapshot = snapshots.capture();
    owner.destroy();

    snapshots.restore(snapshot);
    IntStream.range(0, 12).forEach(step -> world.update(0.25f));

    Probe revived = world.require(owner.id()).require(Probe.class);
    assertThat(revived.heard).containsExactly("started, restoring true");
    assertThat(revived.rings).isEqualTo(101);
    assertThat(revived.owner().children()).containsExactly(world.findByKey("bell 1"));
  }

  @Test
  void objectOfAnotherTimelineWithTheSameIdDies() {
    Snapshot empty = snapshots.capture();
    GameObject rock = world.createObject("rock");
    Snapshot withRock = snapshots.capture();
    snapshots.restore(empty);
    GameObject ship = world.createObject("ship");

    snapshots.restore(withRock);

    assertThat(ship.id()).isEqualTo(rock.id());
    assertThat(ship.isAlive() || rock.isAlive()).isFalse();
    assertThat(world.require(rock.id()).name()).isEqualTo("rock");
  }

  @Test
  void snapshotRestoredInTheEditorStartsNothingUntilSimulationDoes() {
    Probe probe = startedProbe();
    Snapshot snapshot = snapshots.capture();
    world.setRunMode(RunMode.EDITOR);

    snapshots.restore(snapshot);

    assertThat(probe.heard).endsWith("stopped");
    world.setRunMode(RunMode.SIMULATION);
    IntStream.range(0, 12).forEach(step -> world.update(0.25f));
    assertThat(probe.rings).as("two starts and one timer").isEqualTo(201);
  }

  @Test
  void trackersAndPresentationQueriesSeeWhatARestoreChanged() {
    GameObject parent = world.require(entities.spawn(SPOT));
    GameObject child = parent.createChild("child");
    MoveTracker moves = world.trackMoves();
    Query changed = entities.query().changed(SPOT);
    changed.forEach(id -> {});
    Snapshot snapshot = snapshots.capture();
    parent.transform().setPosition(5, 0);
    entities.manager(SPOT).set(parent.id(), new Spot(3));
    moves.drain(object -> {});
    changed.forEach(id -> {});

    snapshots.restore(snapshot);

    List<GameObject> moved = new ArrayList<>();
    moves.drain(moved::add);
    assertThat(moved).contains(parent, child);
    assertThat(child.transform().globalX()).isZero();
    assertThat(changed.ids()).containsExactly(parent.id());
  }

  @Test
  void restoreFinishesWhenACallbackThrows() {
    Sulky sulky = world.createObject("").add(Sulky.class);
    world.update(1);
    sulky.throwing = true;
    long expected = checksum(world);
    Snapshot snapshot = snapshots.capture();
    world.clear();

    assertThatThrownBy(() -> snapshots.restore(snapshot))
        .isInstanceOf(WorldException.class)
        .hasMessageContaining("sulking");

    assertThat(checksum(world)).isEqualTo(expected);
  }

  @Test
  void callbackThatKeepsUndoingTheRestoreIsNamed() {
    Sulky sulky = world.createObject("hermit").add(Sulky.class);
    world.update(1);
    sulky.leaving = true;
    Snapshot snapshot = snapshots.capture();
    world.clear();

    assertThatThrownBy(() -> snapshots.restore(snapshot))
        .hasMessageContainingAll("Sulky", "hermit", "isRestoring");

    world.update(1);
    assertThat(entities.manager(Sulky.class).size()).isZero();
  }

  @Test
  void stepsAreReplaysUpToTheFurthestTickButNotAfterARewind() {
    SnapshotRing ring = snapshots.ring(10);
    ring.capture();
    world.update(1);
    world.update(1);

    ring.restore(0);
    IntStream.range(0, 3).forEach(step -> world.update(1));
    ring.rewind();
    world.update(1);

    assertThat(world.module(Speaker.class).replays)
        .containsExactly(false, false, true, true, false, false);
  }

  @Test
  void ringKeepsTheLastStepsAndDropsARewrittenFuture() {
    SnapshotRing ring = snapshots.ring(3);
    for (int step = 0; step < 5; step++) {
      ring.capture();
      world.update(1);
    }
    assertThatThrownBy(() -> ring.restore(1)).hasMessageContaining("has ticks from 2 to 4");

    List<Long> ticks = new ArrayList<>();
    while (ring.rewind()) {
      ticks.add(world.clock().tick());
    }
    assertThat(ticks).containsExactly(4L, 3L, 2L);
    assertThat(ring.contains(4)).isTrue();
    ring.capture();
    assertThat(ring.contains(4)).isFalse();
    assertThat(ring.size()).isOne();
  }

  @Test
  void steadyCaptureAndRestoreAllocateNothingForEachObject() {
    entities.spawn(SPOT, 20_000);
    IntStream.range(0, 2000)
        .forEach(i -> world.createObject("").add(Sulky.class).owner().transform().translate(i, 0));
    world.update(1);
    Snapshot snapshot = snapshots.capture();
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 10; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      snapshots.capture(snapshot);
      snapshots.restore(snapshot);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }
}
