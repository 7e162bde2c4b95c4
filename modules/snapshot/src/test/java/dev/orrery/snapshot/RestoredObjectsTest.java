package dev.orrery.snapshot;

import static dev.orrery.snapshot.Games.load;
import static dev.orrery.snapshot.Games.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.Entities;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.EventChannel;
import dev.orrery.world.EventReader;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Phase;
import dev.orrery.world.Tag;
import dev.orrery.world.Transform;
import dev.orrery.world.Update;
import dev.orrery.world.UpdateFunction;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** What a restore gives back of objects, the tree, time and messages, one rule at a time. */
class RestoredObjectsTest {

  private static final Tag RED = new Tag("red");

  record Note(int number) {}

  static final class Inbox extends Component {
    final List<Integer> notes = new ArrayList<>();

    @OnMessage
    void on(Note note) {
      notes.add(note.number());
    }
  }

  static final class Subscriber extends Component {
    transient List<EventReader<Note>> readers = List.of();

    @Override
    protected void onInitialize() {
      EventChannel<Note> channel = world().events(Note.class);
      readers = List.of(channel.reader(), channel.presentationReader(), channel.reader());
    }

    @Override
    protected void onDeinitialize() {
      readers.forEach(EventReader::close);
    }
  }

  static final class Script extends WorldModule {
    @Captured int captures;
    final List<String> heard = new ArrayList<>();
    String failing = "";

    UpdateFunction add(String name, Update body) {
      return schedule().add(name, body);
    }

    @Override
    protected void onSimulationStarted() {
      hear("started");
    }

    @Override
    protected void onSimulationStopped() {
      hear("stopped");
    }

    @Override
    protected void onRestored() {
      hear("restored");
    }

    @Override
    protected void onCapturing() {
      captures++;
      failIfAsked("capturing");
    }

    private void hear(String call) {
      heard.add(call + (world().isRestoring() ? " while restoring" : ""));
      failIfAsked(call);
    }

    private void failIfAsked(String call) {
      if (call.equals(failing)) {
        throw new IllegalStateException("broken " + call);
      }
    }
  }

  private static World newWorld() {
    return Games.world(
        binder -> {
          ComponentBinder.on(binder).noUpdate(Inbox.class);
          ComponentBinder.on(binder).noUpdate(Subscriber.class);
          WorldBinder.on(binder).module(Script.class);
          WorldBinder.on(binder).events(Note.class);
          WorldBinder.on(binder).message(Note.class);
        });
  }

  private final World world = newWorld();
  private final Snapshots snapshots = world.module(Snapshots.class);
  private final Script script = world.module(Script.class);

  private static List<Integer> read(EventReader<Note> reader) {
    List<Integer> numbers = new ArrayList<>();
    reader.read(note -> numbers.add(note.number()));
    return numbers;
  }

  private static float shownX(GameObject object) {
    return object.transform().presentedMatrix(0.5f, new Matrix4f()).m30();
  }

  @Test
  void survivorsGetTheirNamesKeysTagsAndSwitchesBack() {
    GameObject hero = world.createObject("hero");
    GameObject rival = world.createObject("rival");
    hero.setKey("player");
    hero.addTag(RED);
    Snapshot snapshot = snapshots.capture();
    hero.setName("has-been");
    hero.setKey("retired");
    hero.removeTag(RED);
    hero.setEnabled(false);
    rival.setKey("player");
    rival.addTag(RED);
    rival.addTag(new Tag("new"));
    world.createObject("newcomer").setKey("newcomer");

    snapshots.restore(snapshot);

    assertThat(hero.name()).isEqualTo("hero");
    assertThat(hero.isActive()).isTrue();
    assertThat(world.findByKey("player")).isSameAs(hero);
    assertThat(Stream.of("retired", "newcomer").map(world::findByKey)).containsOnlyNulls();
    assertThat(world.tagged(RED)).containsExactly(hero);
    assertThat(rival.key()).isNull();
    assertThat(rival.tags()).isEmpty();
  }

  @Test
  void anInstanceMadeSinceStaysGoodButLosesWhatItWasGiven() {
    long id = world.module(Entities.class).spawn(ComponentSet.EMPTY);
    Snapshot snapshot = snapshots.capture();
    GameObject object = world.require(id);
    object.setName("named");
    Transform transform = object.transform().setPosition(3, 4);

    snapshots.restore(snapshot);

    assertThat(world.require(id)).isSameAs(object);
    assertThat(object.name()).isEmpty();
    assertThat(transform.globalX()).isZero();
    world.module(Entities.class).destroy(id);
    assertThat(object.isAlive()).isFalse();
    assertThat(world.createObject("heir")).isNotSameAs(object);
  }

  @Test
  void theTreeComesBackInItsOrderAndNewerObjectsLeaveIt() {
    GameObject root = world.createObject("root");
    List<GameObject> children = Stream.of("a", "b", "c", "gone").map(root::createChild).toList();
    children.get(3).destroy();
    children.get(1).transform().setPosition(1, 0);
    root.transform().setPosition(10, 0);
    Snapshot snapshot = snapshots.capture();
    children.get(0).destroy();
    children.get(2).setSiblingIndex(0);
    children.get(1).setParent(null);
    Transform newer = root.createChild("newer").transform();
    root.transform().setPosition(20, 0);
    world.update(1);

    snapshots.restore(snapshot);
    root.createChild("d").createChild("e");

    assertThat(root.children()).extracting(GameObject::name).containsExactly("a", "b", "c", "d");
    assertThat(children.get(1).transform().globalX()).isEqualTo(11);
    assertThatThrownBy(() -> newer.setPosition(1, 1)).hasMessageContaining("is destroyed");
  }

  @Test
  void theSameIdsAreHandedOutAgain() {
    Entities entities = world.module(Entities.class);
    world.createObject("kept");
    entities.destroy(entities.spawn(ComponentSet.EMPTY, 3));
    Snapshot snapshot = snapshots.capture();
    long[] first = entities.spawn(ComponentSet.EMPTY, 6);
    world.require(first[5]).setEnabled(false);

    snapshots.restore(snapshot);

    assertThat(LongStream.of(first)).noneMatch(world::isAlive);
    assertThat(entities.spawn(ComponentSet.EMPTY, 6)).isEqualTo(first);
    assertThat(world.isActive(first[5])).isTrue();
  }

  @Test
  void aRestoreIsAJumpAndGivesBackWhoIsInterpolated() {
    GameObject glider = world.createObject("glider");
    GameObject jumper = world.createObject("jumper");
    glider.transform().setInterpolated(true);
    script.add("move", step -> world.roots().forEach(each -> each.transform().translate(8, 0)));
    world.update(1);
    Snapshot snapshot = snapshots.capture();
    String saved = save(world);
    glider.transform().setInterpolated(false);
    jumper.transform().setInterpolated(true);
    world.update(1);

    snapshots.restore(snapshot);
    assertThat(List.of(shownX(glider), shownX(jumper))).containsOnly(8f);
    world.update(1);
    assertThat(List.of(shownX(glider), shownX(jumper))).containsExactly(12f, 16f);

    World resumed = newWorld();
    load(resumed, saved);
    assertThat(resumed.roots())
        .extracting(each -> each.transform().isInterpolated())
        .containsExactly(true, false);
  }

  @Test
  void theClockAndTheRandomSourceGoBack() {
    world.update(2);
    Snapshot snapshot = snapshots.capture();
    long draw = world.random().nextLong();
    world.clock().setSpeed(3);
    world.update(1);

    snapshots.restore(snapshot);
    world.update(1);

    assertThat(world.clock().time()).isEqualTo(3);
    assertThat(world.random().nextLong()).isEqualTo(draw);
  }

  @Test
  void functionsOfAStepAreSwitchedBackAndThoseThatPresentAreLeftAlone() {
    UpdateFunction on = script.add("on", step -> {});
    UpdateFunction off = script.add("off", step -> {});
    UpdateFunction draw = script.add("draw", frame -> {}).in(Phase.PRESENT);
    UpdateFunction removed = script.add("removed", step -> {});
    off.setEnabled(false);
    Snapshot snapshot = snapshots.capture();
    on.setEnabled(false);
    off.setEnabled(true);
    draw.setEnabled(false);
    removed.remove();

    snapshots.restore(snapshot);

    assertThat(List.of(on, off, draw, removed))
        .filteredOn(UpdateFunction::isEnabled)
        .containsExactly(on);
  }

  @Test
  void aReusedSnapshotKeepsNothingOfItsEarlierCapture() {
    Inbox inbox = world.createObject("inbox").add(Inbox.class);
    EventReader<Note> reader = world.events(Note.class).reader();
    UpdateFunction function = script.add("function", step -> {});
    inbox.owner().transform().setInterpolated(true);
    inbox.owner().addTag(RED);
    inbox.post(new Note(1), 5);
    world.events(Note.class).send(new Note(2));
    Snapshot snapshot = snapshots.capture();
    inbox.owner().transform().setInterpolated(false);
    inbox.owner().removeTag(RED);
    inbox.owner().setName("renamed");
    inbox.cancelPost(new Note(1));
    read(reader);
    function.remove();
    snapshots.capture(snapshot);
    UpdateFunction namesake = script.add("function", step -> {});
    namesake.setEnabled(false);

    snapshots.restore(snapshot);
    world.update(10);

    assertThat(inbox.notes).isEmpty();
    assertThat(read(reader)).isEmpty();
    assertThat(inbox.owner().tags()).isEmpty();
    assertThat(inbox.owner().name()).isEqualTo("renamed");
    assertThat(inbox.owner().transform().isInterpolated()).isFalse();
    assertThat(namesake.isEnabled()).isFalse();
  }

  @Test
  void waitingPostsArriveAsTheyWouldHaveAfterARestoreOrALoad() {
    GameObject owner = world.createObject("inbox");
    Inbox inbox = owner.add(Inbox.class);
    world.update(1);
    owner.post(new Note(-2), Phase.POST_TRANSFORM);
    inbox.post(new Note(-1), Phase.PRE_ASYNC);
    Random random = new Random(1);
    for (int i = 0; i < 40; i++) {
      if (i % 2 == 0) {
        owner.post(new Note(i), random.nextInt(4));
      } else {
        inbox.post(new Note(i), random.nextInt(4));
      }
    }
    owner.cancelPost(new Note(4));
    Snapshot snapshot = snapshots.capture();
    World resumed = newWorld();
    load(resumed, save(world));
    world.update(2);
    world.update(2);
    List<Integer> expected = List.copyOf(inbox.notes);
    owner.post(new Note(99));

    snapshots.restore(snapshot);

    for (World each : List.of(world, resumed)) {
      each.update(2);
      each.update(2);
      assertThat(each.require(owner.id()).require(Inbox.class).notes)
          .hasSize(41)
          .isEqualTo(expected);
    }
  }

  @Test
  void eachReaderOfARevivedComponentGetsItsOwnUnreadEventsBack() {
    GameObject owner = world.createObject("owner");
    List<Subscriber> pair = List.of(owner.add(Subscriber.class), owner.add(Subscriber.class));
    world.update(1);
    EventChannel<Note> channel = world.events(Note.class);
    channel.send(new Note(1));
    read(pair.get(0).readers.get(0));
    channel.send(new Note(2));
    read(pair.get(1).readers.get(2));
    Snapshot snapshot = snapshots.capture();
    owner.destroy();

    snapshots.restore(snapshot);

    assertThat(
            world.require(owner.id()).components(Subscriber.class).stream()
                .flatMap(each -> each.readers.stream())
                .map(RestoredObjectsTest::read))
        .containsExactly(List.of(2), List.of(), List.of(1, 2), List.of(1, 2), List.of(), List.of());
  }

  @Test
  void aPresentationReaderKeepsItsEventsThroughARestoreAndGetsNoneFromAReplay() {
    EventChannel<Note> channel = world.events(Note.class);
    EventReader<Note> sound = channel.presentationReader();
    EventReader<Note> simulation = channel.reader();
    script.add("send", step -> channel.send(new Note((int) world.clock().tick())));
    Snapshot snapshot = snapshots.capture();
    world.update(1);

    snapshots.restore(snapshot);
    world.update(1);
    world.update(1);

    assertThat(read(sound)).containsExactly(1, 2);
    assertThat(read(simulation)).containsExactly(1, 2);
  }

  @Test
  void modulesAreStoppedAndStartedToMatchTheSnapshotAndThenToldOfIt() {
    Snapshot before = snapshots.capture();
    world.update(1);
    Snapshot after = snapshots.capture();

    snapshots.restore(before);
    snapshots.restore(after);
    snapshots.restore(after);

    assertThat(script.heard)
        .containsExactly(
            "started",
            "stopped while restoring",
            "restored",
            "started while restoring",
            "restored",
            "restored");
    assertThat(script.captures).isEqualTo(2);
  }

  @Test
  void whatAModuleThrowsComesOutOfTheCaptureOrTheRestore() {
    Snapshot snapshot = snapshots.capture();
    script.failing = "capturing";
    assertThatThrownBy(snapshots::capture).hasMessageContainingAll("onCapturing of", "broken");
    script.failing = "restored";
    assertThatThrownBy(() -> snapshots.restore(snapshot))
        .hasMessageContainingAll("onRestored of", "broken");
  }

  @Test
  void workThatAFailedStepLeftDeferredRefusesACaptureAndIsDroppedByARestore() {
    Snapshot snapshot = snapshots.capture();
    UpdateFunction broken =
        script.add(
            "broken",
            step -> {
              step.defer(() -> world.createObject("deferred"));
              throw new IllegalStateException("broken");
            });
    assertThatThrownBy(() -> world.update(1)).hasMessageContaining("broken");
    broken.remove();

    assertThatThrownBy(snapshots::capture).hasMessageContaining("deferred work is still queued");
    snapshots.restore(snapshot);
    world.update(1);
    assertThat(world.objectCount()).isZero();
  }

  @Test
  void aFewTagsAmongThousandsOfObjectsComeBack() {
    long[] ids = world.module(Entities.class).spawn(ComponentSet.EMPTY, 4300);
    List<Long> few = List.of(ids[1], ids[200], ids[4299]);
    few.forEach(id -> world.require(id).addTag(RED));
    Snapshot snapshot = snapshots.capture();
    world.require(ids[200]).removeTag(RED);
    world.require(ids[100]).addTag(RED);

    snapshots.restore(snapshot);

    assertThat(world.tagged(RED)).extracting(GameObject::id).isEqualTo(few);
  }

  @Test
  void readersOfOneChannelKeepTheirOwnPlaces() {
    EventChannel<Note> channel = world.events(Note.class);
    EventReader<Note> eager = channel.reader();
    EventReader<Note> slow = channel.reader();
    channel.send(new Note(1));
    read(eager);
    Snapshot snapshot = snapshots.capture();
    channel.send(new Note(2));

    snapshots.restore(snapshot);

    assertThat(read(eager)).isEmpty();
    assertThat(read(slow)).containsExactly(1);
  }

  @Test
  void aLoadDestroysWhatWasInTheWorldEvenUnderTheSameId() {
    GameObject hero = world.createObject("hero");
    hero.setKey("player");
    Inbox inbox = hero.add(Inbox.class);
    load(world, save(world));

    assertThat(List.of(hero.isAlive(), inbox.isAlive())).containsOnly(false);
    assertThat(world.requireByKey("player").id()).isEqualTo(hero.id());
  }

  @Test
  void theKeyOfAnObjectOfAnotherTimelineDiesWithIt() {
    Snapshot empty = snapshots.capture();
    world.createObject("rock");
    Snapshot withRock = snapshots.capture();
    snapshots.restore(empty);
    world.createObject("ship").setKey("player");

    snapshots.restore(withRock);

    assertThat(world.findByKey("player")).isNull();
  }
}
