package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoMoreInteractions;

import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mockito.InOrder;

class LifecycleTest {
  interface Subscriptions {
    void hear(String call);
  }

  private final World world = Worlds.simulation(Worlds::probes);

  /** Initialized now, activated now, and starts in all. */
  private static List<Integer> counts(Probe probe) {
    return List.of(
        probe.count("initialize") - probe.count("deinitialize"),
        probe.count("activated") - probe.count("deactivated"),
        probe.count("started"));
  }

  private static void subscribe(Probe probe, String call, Subscriptions outside) {
    probe.on(call, () -> outside.hear(call));
  }

  static List<String> callbacks() {
    return Probe.CALLBACKS;
  }

  @Test
  void aComponentFromTheEditorStartsWithTheSimulationAndOnEachActivation() {
    world.setRunMode(RunMode.EDITOR);
    Probe probe = Probe.named(world, "a");
    assertThat(counts(probe)).containsExactly(0, 0, 0);
    world.update(1);
    assertThat(counts(probe)).containsExactly(1, 1, 0);
    world.setRunMode(RunMode.SIMULATION);
    world.update(1);
    assertThat(counts(probe)).containsExactly(1, 1, 1);
    probe.setEnabled(false);
    assertThat(counts(probe)).containsExactly(1, 0, 1);
    probe.setEnabled(true);
    world.update(1);
    assertThat(counts(probe)).containsExactly(1, 1, 2);
  }

  @Test
  void aDisabledComponentIsInitializedAllTheSame() {
    Probe probe = Probe.named(world, "a");
    probe.setEnabled(false);
    assertThat(counts(probe)).containsExactly(0, 0, 0);
    world.update(1);
    assertThat(probe.calls).containsExactly("initialize");
    probe.setEnabled(true);
    world.update(1);
    assertThat(counts(probe)).containsExactly(1, 1, 1);
  }

  @Test
  void aWaveIsActivatedBeforeAnyOfItStartsAndWhatItCreatesFollowsInThePass() {
    Probe a = Probe.named(world, "a");
    a.on("activated", () -> a.owner().createChild("child").add(Probe.Always.class));
    Probe.named(world, "b");
    assertThat(Worlds.step(world))
        .containsExactly(
            "a initialize",
            "b initialize",
            "a activated",
            "b activated",
            "a started",
            "b started",
            "child initialize",
            "child activated",
            "child started",
            "child update",
            "a update",
            "b update");
  }

  @Test
  void whatAnUpdateCreatesIsOpenedInThatStepAndUpdatedInTheNext() {
    world
        .createObject("maker")
        .add(Probe.Always.class)
        .once("update", () -> Probe.named(world, "new"));
    assertThat(Worlds.step(world))
        .endsWith("maker update", "new initialize", "new activated", "new started");
    assertThat(Worlds.step(world)).containsExactly("maker update", "new update");
  }

  @Test
  void aComponentDestroyedBeforeItsFirstPassGetsNoCallback() {
    Probe.named(world, "a").destroy();
    Probe.named(world, "b").owner().destroy();
    world.update(1);
    assertThat(Worlds.heard(world)).isEmpty();
  }

  @Test
  void callbacksPairHoweverALifeEnds() {
    List<Consumer<Probe>> ends =
        List.of(
            Probe::destroy,
            probe -> probe.owner().destroy(),
            probe -> world.clear(),
            probe -> {
              world.setRunMode(RunMode.EDITOR);
              probe.destroy();
              world.setRunMode(RunMode.SIMULATION);
            },
            probe -> world.close());
    for (Consumer<Probe> end : ends) {
      Probe probe = Probe.named(world, "a");
      world.update(1);
      end.accept(probe);
      assertThat(probe.callbacks()).isEqualTo(Probe.CALLBACKS);
    }
  }

  @Test
  @SuppressWarnings("DirectInvocationOnMock") // The callbacks are the code under test.
  void closingAWorldEndsAnOutsideSubscriptionOnce() {
    Subscriptions outside = mock(Subscriptions.class);
    Probe probe = Probe.named(world, "a");
    List<String> closing = Probe.CALLBACKS.subList(3, 6);
    closing.forEach(call -> subscribe(probe, call, outside));
    world.update(1);
    world.close();
    world.close();
    InOrder order = inOrder(outside);
    closing.forEach(call -> order.verify(outside).hear(call));
    verifyNoMoreInteractions(outside);
  }

  @ParameterizedTest
  @MethodSource("callbacks")
  void callbacksPairWhenOneOfThemDestroysTheOwner(String callback) {
    Probe probe = Probe.named(world, "a");
    probe.on(callback, probe.owner()::destroy);
    world.update(1);
    probe.destroy();
    int opened = Math.min(Probe.CALLBACKS.indexOf(callback) + 1, 3);
    assertThat(probe.callbacks())
        .containsExactlyElementsOf(
            Stream.concat(
                    Probe.CALLBACKS.stream().limit(opened),
                    Probe.CALLBACKS.stream().skip(6 - opened))
                .toList());
    assertThat(world.objectCount()).isZero();
  }

  @Test
  void destroyClosesChildrenFirstWithTheOwnerStillReadable() {
    Probe parent = Probe.named(world, "parent");
    Probe child = parent.child("child");
    parent.owner().transform().setPosition(7, 0);
    List<Object> seen = new ArrayList<>();
    child.on(
        "deinitialize",
        () ->
            seen.addAll(
                List.of(
                    child.owner().transform().globalX(),
                    child.owner().parent(),
                    child.owner().get(Probe.class),
                    child.isAlive())));
    Worlds.step(world);
    parent.owner().destroy();
    assertThat(Worlds.heard(world))
        .containsExactly(
            "child stopped",
            "child deactivated",
            "child deinitialize",
            "parent stopped",
            "parent deactivated",
            "parent deinitialize");
    assertThat(seen).containsExactly(7f, parent.owner(), child, false);
  }

  @Test
  void aLoopInAClosingCallbackSkipsAllThatIsDying() {
    Probe parent = Probe.named(world, "parent");
    Probe survivor = Probe.named(world, "survivor");
    List<Probe> seen = new ArrayList<>();
    Runnable look =
        () -> world.module(Entities.class).manager(Probe.class).active().forEach(seen::add);
    parent.child("child").on("stopped", look);
    Probe.named(world, "pair").owner().add(Probe.class).on("stopped", look);
    world.update(1);
    world.roots().get(2).setParent(parent.owner());
    parent.owner().destroy();
    assertThat(seen).containsExactly(survivor, survivor);
  }

  @Test
  void removingAComponentOfADestroyedObjectLeavesItDestroyed() {
    Probe probe = Probe.named(world, "a");
    Worlds.stepWith(
        world,
        Phase.PRE_ASYNC,
        step -> {
          probe.owner().destroy();
          probe.destroy();
        });
    assertThat(probe.owner().isAlive()).isFalse();
    assertThat(probe.callbacks()).isEqualTo(Probe.CALLBACKS);
  }

  @Test
  void aComponentKeepsItsWishWhileItsOwnerIsDisabled() {
    Probe parent = Probe.named(world, "parent");
    Probe child = parent.child("child");
    Worlds.step(world);
    parent.owner().setEnabled(false);
    assertThat(Worlds.heard(world))
        .containsExactly(
            "child stopped", "child deactivated", "parent stopped", "parent deactivated");
    assertThat(child.isEnabled()).isTrue();
    assertThat(child.isActive()).isFalse();
    parent.setEnabled(false);
    parent.owner().setEnabled(true);
    assertThat(Worlds.step(world))
        .containsExactly("child activated", "child started", "child update");
  }

  @Test
  void aMenuMadeWhilePausedWorksAndNothingIsStopped() {
    Probe.named(world, "ship");
    world.update(1);
    world.setPaused(true);
    Probe menu = world.createObject("menu").add(Probe.Always.class);
    menu.owner().post("click");
    assertThat(Worlds.step(world))
        .containsExactly("menu initialize", "menu activated", "menu click", "menu update");
    assertThat(menu.lastDelta).isZero();
    world.setPaused(false);
    assertThat(Worlds.step(world)).containsExactly("menu started", "menu update", "ship update");
  }

  @Test
  void aComponentOpenedByAMessageIsNotStartedOnceItHasSwitchedToTheEditor() {
    Probe probe = Probe.named(world, "a").on("activated", () -> world.setRunMode(RunMode.EDITOR));
    probe.owner().send("hello");
    assertThat(probe.calls).containsExactly("initialize", "activated", "hello");
  }

  @Test
  void clearLeavesNoObjectTimerKeyOrTagAndLetsComponentsGo() {
    Tag tag = new Tag("tag");
    GameObject object = world.createObject("a");
    object.setKey("key");
    object.addTag(tag);
    WeakReference<Probe> running = new WeakReference<>(object.add(Probe.class));
    world.update(1);
    running.get().post("timer", 2);
    object.post("timer", 2);
    WeakReference<Probe> pending = new WeakReference<>(object.add(Probe.class));
    Journal journal = world.resource(Journal.class);
    world.clear();

    Garbage.assertCollected(running);
    Garbage.assertCollected(pending);
    Probe heir = Probe.named(world, "heir");
    world.update(5);
    assertThat(heir.calls).doesNotContain("timer");
    assertThat(world.find(object.id())).isNull();
    assertThat(world.findByKey("key")).isNull();
    assertThat(world.tagged(tag)).isEmpty();
    assertThat(world.resource(Journal.class)).isSameAs(journal);
  }

  @Test
  void aMisusedComponentSaysWhatIsWrong() {
    Probe probe = Probe.named(world, "a");
    GameObject other = world.createObject("b");
    assertThatThrownBy(() -> new Probe().owner())
        .hasMessageContainingAll("not on an object yet", "onInitialize()");
    assertThatThrownBy(() -> other.add(probe))
        .hasMessageContainingAll("\"a\"", "one owner for life");
    assertThatThrownBy(() -> other.require(Probe.class))
        .hasMessageContainingAll("\"b\" has no", "Probe");
    probe.destroy();
    List<ThrowingCallable> changes =
        List.of(() -> probe.setEnabled(false), () -> probe.post("x"), probe::markChanged);
    changes.forEach(
        change ->
            assertThatThrownBy(change).hasMessageContaining("Probe of object \"a\" is destroyed"));
  }

  @Test
  void aSwitchToTheEditorStopsEveryComponentAtOnceTheLatestFirst() {
    Probe.named(world, "a").child("b");
    Worlds.step(world);
    world.setRunMode(RunMode.EDITOR);
    assertThat(Worlds.heard(world)).containsExactly("b stopped", "a stopped");
  }

  @Test
  void aComponentCanBeDisabledBeforeItIsAdded() {
    Probe probe = new Probe();
    probe.setEnabled(false);
    assertThat(probe.isAlive()).isFalse();
    world.createObject("a").add(probe);
    assertThat(Worlds.step(world)).containsExactly("a initialize");
  }

  @Test
  void aComponentThatTogglesItselfWhileStartingIsStartedAgainInThatPass() {
    Probe probe = Probe.named(world, "a");
    probe.once(
        "started",
        () -> {
          probe.setEnabled(false);
          probe.setEnabled(true);
        });
    world.update(1);
    assertThat(probe.calls)
        .containsExactly(
            "initialize",
            "activated",
            "started",
            "stopped",
            "deactivated",
            "activated",
            "started",
            "update");
  }

  @Test
  void aLongButFiniteChainOfSpawnsIsOpenedInOnePass() {
    spawnChain(30);
    assertThat(Worlds.step(world)).filteredOn("link update"::equals).hasSize(30);
  }

  private void spawnChain(int length) {
    if (length > 0) {
      Probe.named(world, "link").on("started", () -> spawnChain(length - 1));
    }
  }

  @Test
  void anObjectClosesItsComponentsTheLatestFirst() {
    GameObject object = world.createObject("a");
    List<Integer> order = new ArrayList<>();
    IntStream.range(0, 3)
        .forEach(i -> object.add(Probe.class).on("deinitialize", () -> order.add(i)));
    world.update(1);
    object.destroy();
    assertThat(order).containsExactly(2, 1, 0);
  }

  @Test
  void aDyingObjectIsListedNowhereAndTakesNothingNew() {
    Tag tag = new Tag("tag");
    Probe probe = Probe.named(world, "a");
    GameObject dying = probe.owner();
    dying.addTag(tag);
    List<ThrowingCallable> additions =
        List.of(
            () -> dying.add(Probe.class),
            () -> dying.add(new Probe()),
            () -> dying.createChild(""),
            () -> dying.setKey("key"),
            () -> dying.setSiblingIndex(0));
    probe.on(
        "stopped",
        () -> {
          assertThat(world.roots()).isEmpty();
          assertThat(world.tagged(tag)).isEmpty();
          assertThat(List.of(dying.isActive(), world.isAlive(dying.id()), probe.isActive()))
              .containsOnly(false);
          additions.forEach(
              addition -> assertThatThrownBy(addition).hasMessageContaining("is destroyed"));
        });
    world.update(1);
    dying.destroy();
    assertThat(probe.callbacks()).isEqualTo(Probe.CALLBACKS);
  }

  @Test
  void aLoopInAClosingCallbackSkipsAllThatIsBeingDisabled() {
    Probe parent = Probe.named(world, "parent");
    Probe survivor = Probe.named(world, "survivor");
    List<Probe> seen = new ArrayList<>();
    parent
        .child("child")
        .on(
            "stopped",
            () -> world.module(Entities.class).manager(Probe.class).active().forEach(seen::add));
    world.update(1);
    parent.owner().setEnabled(false);
    assertThat(seen).containsExactly(survivor);
  }

  @Test
  void componentsAreFoundByClassOrInterface() {
    Probe base = Probe.named(world, "a");
    GameObject object = base.owner();
    Probe derived = object.add(Probe.Always.class);

    assertThat(object.get(Probe.Always.class)).isSameAs(derived);
    assertThat(object.get(Runnable.class)).isNull();
    assertThat(object.components(Probe.Always.class))
        .map(Probe.class::cast)
        .containsExactly(derived);
    assertThat(object.components()).containsExactly(base, derived);
    object.destroy();
    assertThatThrownBy(() -> object.require(Probe.class))
        .hasMessageContaining("is destroyed, and so has no");
  }

  @Test
  void aComponentIsDeadFromItsFirstClosingCallbackOn() {
    Probe probe = Probe.named(world, "a");
    List<Boolean> alive = new ArrayList<>();
    probe.on("stopped", () -> alive.add(probe.isAlive()));
    world.update(1);
    probe.destroy();
    assertThat(alive).containsExactly(false);
  }

  @Test
  void aCallbackCannotUpdateTheWorldWhoseModeIsBeingSwitched() {
    Probe.named(world, "a").once("stopped", () -> world.update(1));
    world.update(1);
    assertThatThrownBy(() -> world.setRunMode(RunMode.EDITOR)).hasMessageContaining("cannot nest");
  }

  @Test
  void whereAnOpeningCallbackPutsANewObjectShowsAsAJump() {
    World game = Worlds.simulation(Worlds::probes);
    Probe probe = Probe.named(game, "shot");
    probe.ownerTransform().setInterpolated(true).setPosition(1, 0);
    probe.on("started", () -> probe.ownerTransform().translate(50, 0));

    game.update(1);

    assertThat(probe.ownerTransform().presentedMatrix(0.5f, new Matrix4f()).m30()).isEqualTo(51);
  }
}
