package dev.orrery.managers;

import static dev.orrery.managers.Data.HEALTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.inject.Guice;
import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.Profiler;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.UpdateFunction;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfilerTest {
  static final class Mote extends Component {}

  static final class Motes extends ComponentManager<Mote> {
    UpdateFunction sort;
    long observedNanos;

    Motes() {
      super(Mote.class);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("show", frame -> {}).in(Phase.PRESENT);
      schedule.add("drift", step -> {}).in(Phase.ASYNC).whenSimulating().batchSize(2);
      sort = schedule.add("sort", this::sort).over(() -> 99);
    }

    private void sort(UpdateContext step) {
      long began = System.nanoTime();
      world().roots().forEach(object -> object.setName("sorted"));
      observedNanos += System.nanoTime() - began;
    }
  }

  private final World world =
      Guice.createInjector(binder -> ComponentBinder.on(binder).custom(Mote.class, Motes.class))
          .getInstance(WorldFactory.class)
          .builder(RunMode.SIMULATION)
          .name("dust")
          .create();
  private final Profiler profiler = world.profiler();

  @BeforeEach
  void addFiveActiveMotesAndOneInactive() {
    for (int i = 0; i < 6; i++) {
      world.createObject("").add(Mote.class).setEnabled(i > 0);
    }
  }

  @Test
  void nothingIsTimedWhileItIsOff() {
    world.update(1);
    assertThat(profiler.timings()).isEmpty();
    profiler.setEnabled(true);
    world.update(1);
    profiler.setEnabled(false);
    world.update(1);
    assertThat(profiler.timings()).extracting(Profiler.Timing::runs).containsOnly(1L);
  }

  @Test
  void eachFunctionHasItsRunsAndCountInUpdateOrder() {
    profiler.setEnabled(true);
    world.update(1);
    world.setPaused(true);
    world.update(1);
    world.present(1, 1);
    assertThat(profiler.timings())
        .extracting(
            timing -> timing.function().name(), Profiler.Timing::runs, Profiler.Timing::count)
        .containsExactly(
            tuple("Motes.sort", 2L, 99), tuple("Motes.drift", 1L, 5), tuple("Motes.show", 1L, 5));
  }

  @Test
  void aFunctionsTimeCoversItsBodyAndLiesWithinTheUpdate() {
    profiler.setEnabled(true);
    long began = System.nanoTime();
    world.update(1);
    long first = profiler.timings().get(0).lastNanos();
    world.update(1);
    long outer = System.nanoTime() - began;
    Profiler.Timing sort = profiler.timings().get(0);
    assertThat(sort.totalNanos()).isBetween(world.module(Motes.class).observedNanos, outer);
    assertThat(sort.totalNanos()).isEqualTo(first + sort.lastNanos());
    assertThat(sort.maxNanos()).isEqualTo(Math.max(first, sort.lastNanos()));
    assertThat(sort.meanNanos()).isEqualTo(sort.totalNanos() / 2);
  }

  @Test
  void removalForgetsOneFunctionAndResetForgetsAll() {
    profiler.setEnabled(true);
    world.update(1);
    world.module(Motes.class).sort.remove();
    assertThat(profiler.timings())
        .extracting(timing -> timing.function().name())
        .containsExactly("Motes.drift");
    profiler.reset();
    assertThat(profiler.timings()).isEmpty();
  }

  @Test
  void flightRecorderGetsAnEventForEachRunWhileItIsOn(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("dust.jfr");
    try (Recording recording = new Recording()) {
      recording.start();
      world.update(1);
      profiler.setEnabled(true);
      world.update(1);
      recording.dump(file);
    }
    List<RecordedEvent> events =
        RecordingFile.readAllEvents(file).stream()
            .filter(event -> event.getEventType().getName().equals("dev.orrery.Update"))
            .toList();
    assertThat(events)
        .extracting(
            e ->
                Stream.of("world", "function", "phase", "tick", "count")
                    .map(e::<Object>getValue)
                    .toList()
                    .toString())
        .containsExactlyInAnyOrder(
            "[dust, Motes.sort, PRE_ASYNC, 2, 99]", "[dust, Motes.drift, ASYNC, 2, 5]");
  }

  @Test
  void aQuerysCountIsItsMatchesAndAPlainFunctionsIsZero() {
    World rows = Worlds.simulation(Data::bind);
    Entities entities = rows.module(Entities.class);
    entities.spawn(HEALTH, 7);
    Worlds.schedule(rows, "a", entities.query(HEALTH).eachChunk((chunk, step) -> {})).priority(1);
    Worlds.schedule(rows, "b", step -> {}).priority(1);
    assertThat(rows.profiler().isEnabled()).isFalse();
    rows.profiler().setEnabled(true);
    rows.update(1);
    assertThat(rows.profiler().timings()).extracting(Profiler.Timing::count).startsWith(7, 0);
  }
}
