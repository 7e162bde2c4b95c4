package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class EventChannelTest {
  private final World world =
      Worlds.simulation(Worlds.threads(4), binder -> WorldBinder.on(binder).events(Integer.class));
  private final EventChannel<Integer> channel = world.events(Integer.class);

  private static List<Integer> read(EventReader<Integer> reader) {
    List<Integer> events = new ArrayList<>();
    reader.read(events::add);
    return events;
  }

  @Test
  void eachReaderGetsEachEventOnceAtItsOwnPace() {
    EventReader<Integer> eager = channel.reader();
    EventReader<Integer> slow = channel.reader();
    channel.send(1);
    assertThat(read(eager)).containsExactly(1);
    channel.send(2);
    assertThat(read(eager)).containsExactly(2);
    assertThat(read(slow)).containsExactly(1, 2);
    slow.close();
    channel.send(3);
    assertThat(read(slow)).isEmpty();
  }

  @Test
  void eventsOfAFrameAreReadOnceWhetherItHasNoStepOrThree() {
    EventReader<Integer> reader = channel.reader();
    List<Integer> events = new ArrayList<>();
    Worlds.schedule(world, "read", step -> reader.read(events::add));
    FixedStepLoop loop = new FixedStepLoop(world, 1);
    int frame = 0;
    for (int steps : new int[] {0, 0, 1, 3, 0, 3, 1}) {
      channel.send(frame++);
      loop.advance(steps);
    }
    assertThat(events).containsExactly(0, 1, 2, 3, 4, 5, 6);
  }

  @Test
  void anEventSentWhileReadingWaitsForTheNextRead() {
    EventReader<Integer> reader = channel.reader();
    channel.send(1);
    reader.read(event -> channel.send(event + 1));
    assertThat(read(reader)).containsExactly(2);
  }

  @Test
  void eventsFromAsyncFollowInBatchOrder() {
    EventReader<Integer> reader = channel.reader();
    Worlds.schedule(
            world,
            "send",
            step ->
                IntStream.range(step.batchStart(500), step.batchEnd(500)).forEach(channel::send))
        .in(Phase.ASYNC)
        .over(() -> 500)
        .batchSize(7);
    world.update(1);
    assertThat(read(reader)).hasSize(500).isSorted();
  }

  @Test
  void onlyAPresentationReaderReadsInPresent() {
    EventReader<Integer> simulation = channel.reader();
    EventReader<Integer> sound = channel.presentationReader();
    List<Integer> played = new ArrayList<>();
    Worlds.schedule(
            world,
            "play",
            step -> {
              sound.read(played::add);
              assertThatThrownBy(() -> read(simulation))
                  .hasMessageContaining("presentationReader()");
            })
        .in(Phase.PRESENT);
    channel.send(1);
    new FixedStepLoop(world, 1).advance(1);
    assertThat(played).containsExactly(1);
  }

  @Test
  void aPresentationReaderGetsTheEventsOfStepsInAWorldThatIsNeverCaptured() {
    EventReader<Integer> sound = channel.presentationReader();
    Worlds.schedule(world, "send", step -> channel.send((int) world.clock().tick()));

    world.update(1);
    world.update(1);

    assertThat(read(sound)).containsExactly(1, 2);
  }

  @Test
  void anUndeclaredChannelNamesTheLineThatDeclaresIt() {
    assertThatThrownBy(() -> world.events(String.class))
        .hasMessageContaining("WorldBinder.on(binder()).events(String.class)");
  }

  @Test
  void aPresentationReaderThatIsNeverReadKeepsTheNewestEvents() {
    EventReader<Integer> sound = channel.presentationReader();
    EventReader<Integer> simulation = channel.reader();
    IntStream.range(0, 70_000).forEach(channel::send);

    List<Integer> kept = read(sound);
    assertThat(kept.size()).isBetween(1000, 69_999);
    assertThat(kept.get(kept.size() - 1)).isEqualTo(69_999);
    assertThat(read(simulation).size()).isEqualTo(70_000);
  }

  @Test
  void closingAReaderDropsItsUnreadEventsEvenInTheMiddleOfARead() {
    EventReader<Integer> reader = channel.reader();
    List<Integer> events = new ArrayList<>();
    channel.send(1);
    channel.send(2);
    reader.read(
        event -> {
          events.add(event);
          reader.close();
        });
    assertThat(events).containsExactly(1);
  }

  @Test
  void aReaderCanBeClosedAfterItsWorld() {
    EventReader<Integer> reader = channel.reader();
    world.close();
    assertThatCode(reader::close).doesNotThrowAnyException();
  }

  @Test
  void presentingMayNotSendEventsOrOpenAndCloseReaders() {
    EventReader<Integer> reader = channel.reader();
    List<ThrowingCallable> changes = List.of(() -> channel.send(1), channel::reader, reader::close);
    assertThat(Worlds.thrownIn(world, Phase.PRESENT, changes))
        .hasSize(3)
        .allSatisfy(thrown -> assertThat(thrown).hasMessageContaining("PRESENT phase is running"));
  }

  @Test
  void aReaderThatNeverReadsIsNamedBeforeItFillsTheHeap() {
    EventReader<Integer> idle = channel.reader();
    for (int i = 0; i < 1 << 22; i++) {
      channel.send(1);
    }

    assertThatThrownBy(() -> channel.send(1))
        .hasMessageContainingAll("java.lang.Integer", "4194304 events unread", "close()");

    idle.close();
    assertThatCode(() -> channel.send(1)).doesNotThrowAnyException();
  }
}
