package dev.orrery.snapshot.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Inject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.SnapshotRing;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Component;
import dev.orrery.world.EventChannel;
import dev.orrery.world.EventReader;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import java.lang.management.ManagementFactory;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Checks that memory stays flat. With the property {@code soak} it runs a hundred times as long,
 * and prints what it measured.
 */
class SoakTest {
  record Fuel(int left, String label) {}

  record Ping() {}

  static final class Rocket extends Component implements Updatable {
    @Override
    protected void onSimulationStarted() {
      post(new Ping(), 0.1);
      owner().post(new Ping(), 1e9);
    }

    @Override
    public void update(float dt) {
      owner().transform().translate(dt, 0);
    }

    @OnMessage
    void on(Ping ping) {
      world().events(Ping.class).send(ping);
      post(ping, 0.1);
    }
  }

  /** Each step replaces a few objects with keys, tags, children, timers and data. */
  static final class Churn extends WorldModule {
    private static final DataType<Fuel> FUEL = DataType.of(Fuel.class);
    private static final Tag NEW = new Tag("new");

    @Inject Entities entities;
    @Inject EventChannel<Ping> pings;
    private final long[] ids = new long[64];

    @Override
    protected void initialize(Schedule schedule) {
      EventReader<Ping> reader = pings.reader();
      schedule.add("replace", step -> replace(step.random()));
      schedule.add("listen", step -> reader.read(ping -> {}));
      schedule
          .add(
              "burn",
              entities
                  .query()
                  .changed(FUEL)
                  .eachObject((id, step) -> step.defer(() -> entities.remove(id, FUEL))))
          .in(Phase.ASYNC)
          .batchSize(1);
    }

    private void replace(RandomGenerator random) {
      int place = random.nextInt(ids.length);
      entities.destroy(ids[place]);
      GameObject rocket = world().createObject("rocket");
      ids[place] = rocket.id();
      rocket.setKey("rocket " + rocket.id());
      rocket.addTag(NEW);
      rocket.add(Rocket.class);
      rocket.transform().setInterpolated(true);
      GameObject stage = rocket.createChild("stage");
      stage.add(Rocket.class).setEnabled(random.nextBoolean());
      entities.add(stage.id(), FUEL);
      entities.add(rocket.id(), FUEL);
    }
  }

  private static final int SCALE = Boolean.getBoolean("soak") ? 100 : 1;
  private static final long MOST_GROWTH = 512 * 1024;

  private final WorldFactory worlds =
      Guice.createInjector(
              new SnapshotModule(),
              binder -> {
                ComponentBinder components = ComponentBinder.on(binder);
                components
                    .simple(Rocket.class, UpdateType.WHEN_SIMULATING)
                    .storage(StoragePolicy.COMPACT);
                components.data(Fuel.class);
                WorldBinder.on(binder).module(Churn.class);
                WorldBinder.on(binder).events(Ping.class);
                WorldBinder.on(binder).message(Ping.class);
              })
          .getInstance(WorldFactory.class);

  private static long usedHeap() {
    System.gc();
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  /**
   * Warms up with a tenth of the work, and compares the heap after that with the heap at the end.
   */
  private static void assertFlat(String what, int count, IntConsumer work) {
    IntStream.range(0, count / 10).forEach(work);
    long before = usedHeap();
    IntStream.range(count / 10, count).forEach(work);
    long after = usedHeap();
    if (SCALE > 1) {
      System.out.printf(
          "%,d %s: heap from %,d to %,d KiB%n", count, what, before / 1024, after / 1024);
    }
    assertThat(after - before).isLessThan(MOST_GROWTH);
  }

  @Test
  void memoryStaysFlatThroughStepsOfChurn() {
    try (World world = worlds.create(RunMode.SIMULATION)) {
      SnapshotRing ring = world.module(Snapshots.class).ring(4);
      assertFlat(
          "steps",
          10_000 * SCALE,
          step -> {
            world.update(1 / 60f);
            if (step % 100 == 0) {
              ring.capture();
            }
          });
    }
  }

  @Test
  void memoryStaysFlatThroughWorldsThatComeAndGo() {
    assertFlat(
        "worlds",
        100 * SCALE,
        number -> {
          try (World world = worlds.create(RunMode.SIMULATION)) {
            IntStream.range(0, 10).forEach(step -> world.update(1 / 60f));
            world.module(Snapshots.class).capture();
          }
        });
  }
}
