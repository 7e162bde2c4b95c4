package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.orrery.world.Component;
import dev.orrery.world.EventChannel;
import dev.orrery.world.EventReader;
import dev.orrery.world.FixedStepLoop;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import java.lang.management.ManagementFactory;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AllocationTest {
  static final class Spinner extends Component implements Updatable {
    @Override
    public void update(float dt) {
      owner().transform().rotateZ(dt);
    }

    @Override
    protected void onSimulationStarted() {
      post("tick");
    }

    @OnMessage
    void on(String tick) {
      post(tick, 0.1);
    }
  }

  static final class Spinners extends ComponentManager<Spinner> {
    Spinners() {
      super(Spinner.class);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("spin", this::spin).in(Phase.ASYNC).batchSize(8);
      schedule.add(
          "pairs",
          step -> {
            for (Spinner outer : active()) {
              spin(step);
              outer.markChanged();
            }
          });
    }

    private void spin(UpdateContext step) {
      for (Spinner spinner : active(step)) {
        spinner.update(step.delta());
      }
    }
  }

  static final class Selective extends SelectiveComponentManager<Spinner> {
    Selective() {
      super(Spinner.class, UpdateType.ALWAYS, StoragePolicy.COMPACT);
    }

    @Override
    protected void onActivated(Spinner spinner) {
      wake(spinner);
    }
  }

  static final class Amortized extends AmortizedComponentManager<Spinner> {
    Amortized() {
      super(Spinner.class, UpdateType.ALWAYS, StoragePolicy.COMPACT, 7);
    }
  }

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** The least of several rounds, since warming up and compiling allocate now and then. */
  private static long bytesOfSteadyFrames(World world) {
    FixedStepLoop loop = new FixedStepLoop(world, 1 / 60f);
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 8 && least > 0; round++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < 100; frame++) {
        loop.advance(1 / 60.0);
      }
      least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }

  static Stream<Consumer<ComponentBinder>> managers() {
    return Stream.of(
        components -> components.noUpdate(Spinner.class),
        components -> components.simple(Spinner.class, UpdateType.WHEN_SIMULATING),
        components -> components.custom(Spinner.class, Spinners.class),
        components -> components.custom(Spinner.class, Selective.class),
        components -> components.custom(Spinner.class, Amortized.class));
  }

  @ParameterizedTest
  @MethodSource("managers")
  void updatesTimersMessagesAndTransformsAllocateNothing(Consumer<ComponentBinder> manager) {
    World world = Worlds.simulation(manager, Worlds.threads(2));
    GameObject root = world.createObject("root");
    root.transform().setInterpolated(true);
    IntStream.range(0, 30).forEach(i -> root.createChild("").add(Spinner.class));
    Worlds.schedule(world, "send", step -> root.sendDown(Phase.ASYNC));
    assertThat(bytesOfSteadyFrames(world)).isZero();
    assertThat(world.clock().tick()).isGreaterThanOrEqualTo(100);
  }

  @Test
  void queriesEventsAndChurnByIdAllocateNothing() {
    World world =
        Worlds.simulation(
            Data::bind, Worlds.threads(2), binder -> WorldBinder.on(binder).events(String.class));
    Entities entities = world.module(Entities.class);
    entities.spawn(Data.HEALTH, 100);
    Query all = entities.query(Data.HEALTH);
    EventChannel<String> events = world.events(String.class);
    EventReader<String> reader = events.reader();
    Worlds.schedule(
            world,
            "heal",
            all.eachChunk((chunk, step) -> chunk.write(Data.POINTS)[chunk.start()]++))
        .in(Phase.ASYNC)
        .batchSize(8);
    Worlds.schedule(
        world, "watch", all.changed(Data.HEALTH).eachObject((id, step) -> events.send("changed")));
    Worlds.schedule(world, "read", step -> reader.read(event -> {}));
    Worlds.schedule(
        world,
        "churn",
        all.eachChunk(
            (chunk, step) -> {
              entities.destroy(chunk.id(chunk.start()));
              long id = entities.spawn(Data.HEALTH);
              entities.add(id, Data.FROZEN);
              entities.remove(id, Data.FROZEN);
            }));
    assertThat(bytesOfSteadyFrames(world)).isZero();
    assertThat(all.count()).isEqualTo(100);
  }

  @Test
  void theMeasureNoticesOneSmallArrayAStep() {
    World world = Worlds.simulation(Data::bind);
    Object[] sink = {""};
    Worlds.schedule(world, "litter", step -> sink[0] = new byte[1]);
    assertThat(bytesOfSteadyFrames(world)).isPositive();
  }
}
