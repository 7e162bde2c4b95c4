package dev.orrery.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.world.Component;
import dev.orrery.world.EventChannel;
import dev.orrery.world.EventReader;
import dev.orrery.world.GameObject;
import dev.orrery.world.Schedule;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PresentationEventsTest {
  interface Sound {}

  record Bang(int size) implements Sound {}

  record Hit(GameObject object, List<Armor> parts) implements Sound {}

  static final class Chord implements Sound {
    final int[] notes;

    Chord(int... notes) {
      this.notes = notes;
    }
  }

  record Footstep(int walker, float x) implements Sound {
    @Override
    public boolean equals(Object other) {
      return other instanceof Footstep step && step.walker == walker;
    }

    @Override
    public int hashCode() {
      return walker;
    }
  }

  static final class Armor extends Component {}

  static final class Speaker extends WorldModule {
    List<? extends Sound> next = List.of();

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("send", step -> next.forEach(world().events(Sound.class)::send));
    }
  }

  private final World world =
      Games.world(
          binder -> {
            WorldBinder.on(binder).events(Sound.class);
            WorldBinder.on(binder).module(Speaker.class);
            ComponentBinder.on(binder).noUpdate(Armor.class);
          });
  private final Snapshots snapshots = world.module(Snapshots.class);
  private final EventChannel<Sound> channel = world.events(Sound.class);
  private final EventReader<Sound> reader = channel.presentationReader();
  private final Snapshot start = snapshots.capture();

  @Test
  void anEventThatFirstHappensInAReplayIsHeardOnceOverRepeatedRollbacks() {
    assertThat(step(new Bang(1))).containsExactly(new Bang(1));
    snapshots.restore(start);
    assertThat(step(new Bang(2), new Bang(1))).containsExactly(new Bang(2));
    snapshots.restore(start);
    assertThat(step()).isEmpty();
    snapshots.restore(start);
    assertThat(step(new Bang(1), new Bang(2))).isEmpty();
    assertThat(step(new Bang(1))).containsExactly(new Bang(1));
  }

  @Test
  void equalEventsOfOneStepAreCounted() {
    assertThat(step(new Bang(1), new Bang(1))).hasSize(2);
    snapshots.restore(start);
    assertThat(step(new Bang(1), new Bang(1), new Bang(1))).hasSize(1);
  }

  @Test
  void whatWasHeardBeforeTheReplayEndedDoesNotSilenceTheNewFuture() {
    step(new Bang(1));
    step(new Bang(2));
    snapshots.restore(start);
    snapshots.endReplay();
    assertThat(step(new Bang(1))).containsExactly(new Bang(1));
    step();

    snapshots.restore(start);
    assertThat(step(new Bang(1))).isEmpty();
    assertThat(step(new Bang(2))).containsExactly(new Bang(2));
  }

  @Test
  void stepsAfterARewindOrALoadAreHeardAgain() {
    byte[] bytes = start.toBytes();
    SnapshotRing ring = snapshots.ring(2);
    ring.capture();
    step(new Bang(1));
    ring.rewind();
    assertThat(step(new Bang(1))).hasSize(1);
    snapshots.restore(bytes);
    assertThat(step(new Bang(1))).hasSize(1);
  }

  @Test
  void anEventAboutARevivedObjectIsTheSameEvent() {
    GameObject first = world.createObject("first");
    GameObject second = world.createObject("second");
    Armor armor = first.add(Armor.class);
    Armor other = second.add(Armor.class);
    Snapshot alive = snapshots.capture();
    step(new Hit(first, List.of(armor)));
    first.destroy();

    snapshots.restore(alive);
    GameObject revived = world.require(first.id());
    Hit another = new Hit(revived, List.of(other));

    assertThat(revived).isNotSameAs(first);
    assertThat(step(another, new Hit(revived, revived.components(Armor.class))))
        .containsExactly(another);
  }

  @Test
  void anEventWithoutEqualsIsKnownByItsFields() {
    step(new Chord(1, 2));
    snapshots.restore(start);
    Chord another = new Chord(2, 1);
    assertThat(step(another, new Chord(1, 2))).containsExactly(another);
  }

  @Test
  void anEventsOwnHashCodeDecidesWhatIsTheSame() {
    step(new Footstep(1, 0.5f));
    snapshots.restore(start);
    assertThat(step(new Footstep(1, 0.6f), new Footstep(2, 0))).containsExactly(new Footstep(2, 0));
  }

  @Test
  void eventsSentBetweenReplayedStepsAreHeardOnceToo() {
    channel.send(new Bang(1));
    assertThat(step()).containsExactly(new Bang(1));
    snapshots.restore(start);
    channel.send(new Bang(1));
    channel.send(new Bang(2));
    assertThat(step()).containsExactly(new Bang(2));
  }

  @Test
  void aReplayOfStepsTooOldToBeRememberedIsSilent() {
    for (int i = 0; i < 1100; i++) {
      step(new Bang(1));
    }
    snapshots.restore(start);
    assertThat(step(new Bang(1), new Bang(2))).isEmpty();
  }

  @Test
  void aReplayOfMoreEventsThanAreRememberedIsSilent() {
    Sound[] many = IntStream.range(0, 70_000).mapToObj(Bang::new).toArray(Sound[]::new);
    step(many);
    snapshots.restore(start);
    assertThat(step(many)).isEmpty();
  }

  /** Sends the sounds in one step, and returns what is heard. */
  private List<Sound> step(Sound... sounds) {
    world.module(Speaker.class).next = List.of(sounds);
    world.update(1);
    List<Sound> heard = new ArrayList<>();
    reader.read(heard::add);
    return heard;
  }
}
