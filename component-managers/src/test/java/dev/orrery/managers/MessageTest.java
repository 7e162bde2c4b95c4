package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessageTest {
  interface Harm {}

  record Burn() implements Harm {}

  static class Body extends Component {
    final List<String> heard = new ArrayList<>();

    @OnMessage
    void hurt(Harm harm) {
      heard.add("body hurt");
    }

    @OnMessage
    void count(Integer amount) {
      heard.add("body counts");
    }
  }

  static final class Troll extends Body {
    int sum;

    @OnMessage
    void burn(Burn burn) {
      heard.add("troll burns");
    }

    @OnMessage
    @Override
    void count(Integer amount) {
      sum += amount;
    }
  }

  static final class Wind extends WorldModule {
    @Override
    protected void onSimulationStarted() {
      world().resource(Journal.class).note("wind started");
    }
  }

  record Roll(List<String> names) {}

  interface Grazer {
    @OnMessage
    default void graze(Roll roll) {
      roll.names().add("grazer");
    }
  }

  static class Cow extends Component {
    @OnMessage
    private void answer(Roll roll) {
      roll.names().add("cow");
    }
  }

  static final class Calf extends Cow implements Grazer {
    @OnMessage
    private void answer(Roll roll) {
      roll.names().add("calf");
    }
  }

  private final World world =
      Worlds.simulation(
          components -> {
            Worlds.probes(components);
            components.noUpdate(Troll.class);
          });

  private List<String> hearers(String message) {
    return Worlds.heard(world).stream()
        .filter(line -> line.endsWith(" " + message))
        .map(line -> line.split(" ", 2)[0])
        .toList();
  }

  @Test
  void handlersAreInheritedMatchSubtypesAndRunOnceIfOverridden() {
    Troll troll = world.createObject("troll").add(Troll.class);
    assertThat(troll.owner().send(new Burn())).isTrue();
    assertThat(troll.owner().send(3)).isTrue();
    assertThat(troll.owner().send("unheard")).isFalse();
    assertThat(troll.heard).containsExactly("body hurt", "troll burns");
    assertThat(troll.sum).isEqualTo(3);
  }

  @Test
  void sendReachesActiveComponentsInTheOrderAdded() {
    GameObject object = world.createObject("a");
    List<Integer> order = new ArrayList<>();
    object.add(Probe.Always.class).on("hi", () -> order.add(1));
    object.add(Probe.class).on("hi", () -> order.add(2)).setEnabled(false);
    object.add(Probe.class).on("hi", () -> order.add(3));
    object.send("hi");
    assertThat(order).containsExactly(1, 3);
  }

  @Test
  void sendDownGoesInPreOrderWhateverHandlersDoToTheTree() {
    Probe a = Probe.named(world, "a");
    Probe b = a.child("b");
    Probe d = a.child("d");
    Probe e = a.child("e");
    b.child("c")
        .on(
            "hi",
            () -> {
              d.owner().destroy();
              b.owner().setParent(e.owner());
              a.child("late");
            });
    a.owner().sendDown("hi");
    assertThat(hearers("hi")).containsExactly("a", "b", "c", "e");
  }

  @Test
  void sendUpPassesADisabledHandlerAndStopsAtTheNext() {
    Probe middle = Probe.named(world, "top").child("upper").child("middle");
    middle.setEnabled(false);
    assertThat(middle.owner().createChild("leaf").sendUp("hi")).isTrue();
    assertThat(hearers("hi")).containsExactly("upper");
  }

  @Test
  void aPendingComponentIsOpenedOnlyForAMessageThatItHandles() {
    Probe probe = Probe.named(world, "a");
    probe.owner().send(3);
    assertThat(probe.calls).isEmpty();
    probe.owner().send("hi");
    world.update(1);
    assertThat(probe.calls).containsExactly("initialize", "activated", "started", "hi", "update");
  }

  @Test
  void delayedPostsArriveAsTheyFallDue() {
    Troll troll = world.createObject("troll").add(Troll.class);
    IntStream.range(0, 10).forEach(k -> troll.owner().post(k, k + 1));
    assertThat(
            IntStream.range(0, 10)
                .map(
                    k -> {
                      world.update(1.001f);
                      return troll.sum;
                    }))
        .containsExactly(0, 1, 3, 6, 10, 15, 21, 28, 36, 45);
  }

  @Test
  void postsArriveByDueTimeAndThenInPostingOrderThoughManyAreCancelled() {
    Probe probe = Probe.named(world, "a");
    Random random = new Random(1);
    List<String> expected = new ArrayList<>();
    for (int i = 1000; i < 3000; i++) {
      int delay = random.nextInt(10);
      probe.post(delay + ":" + i, delay);
      expected.add(delay + ":" + i);
      if (random.nextInt(4) > 0) {
        assertThat(probe.cancelPost(expected.remove(random.nextInt(expected.size())))).isTrue();
      }
    }
    assertThat(probe.cancelPost("never posted")).isFalse();
    world.update(10);
    assertThat(probe.calls)
        .filteredOn(call -> call.contains(":"))
        .isEqualTo(expected.stream().sorted().toList());
  }

  @Test
  void fiftyFiftiethsOfASecondMakeASecond() {
    Probe probe = Probe.named(world, "a");
    probe.post("ring", 1);
    while (probe.count("ring") == 0) {
      world.update(0.02f);
    }
    assertThat(world.clock().tick()).isEqualTo(50);
  }

  @Test
  void aPostMadeDuringDeliveryWaitsForTheNextStep() {
    Probe probe = Probe.named(world, "a");
    probe.on("ping", () -> probe.post("ping")).post("ping");
    assertThat(Worlds.step(world)).endsWith("a started", "a ping", "a update");
    assertThat(Worlds.step(world)).containsExactly("a ping", "a update");
  }

  @Test
  void aPostCanAimAtALaterPhaseOfThisStep() {
    Probe probe = Probe.named(world, "a");
    probe.once(
        "update",
        () -> {
          probe.post("next", Phase.PRE_ASYNC);
          probe.owner().post("later", Phase.POST_TRANSFORM);
        });
    Worlds.schedule(world, "mark", step -> probe.owner().send("between")).in(Phase.POST_ASYNC);
    assertThat(Worlds.step(world)).endsWith("a update", "a between", "a later");
    assertThat(Worlds.step(world)).containsExactly("a next", "a update", "a between");
    assertThatThrownBy(() -> probe.post("x", Phase.PRESENT))
        .hasMessageContaining("must not change the simulation");
  }

  @Test
  void timersStandStillInTheEditorButUndelayedPostsArrive() {
    world.setRunMode(RunMode.EDITOR);
    Probe probe = Probe.named(world, "a");
    probe.post("later", 0.5);
    probe.post("now");
    assertThat(Worlds.step(world)).endsWith("a activated", "a now");
    world.setRunMode(RunMode.SIMULATION);
    assertThat(Worlds.step(world)).containsExactly("a started", "a later", "a update");
  }

  @Test
  void aTimerChainIsNotDoubledByAToggleOrATripToTheEditor() {
    World still = Worlds.simulation(components -> components.noUpdate(Probe.class));
    Probe probe = Probe.named(still, "a");
    Runnable arm = () -> probe.post("wake", 2);
    probe.on("started", arm).on("wake", arm);
    still.update(1);
    probe.setEnabled(false);
    probe.setEnabled(true);
    still.update(0.5f);
    still.setRunMode(RunMode.EDITOR);
    still.setRunMode(RunMode.SIMULATION);
    IntStream.range(0, 11).forEach(i -> still.update(1));
    assertThat(probe.count("wake")).isEqualTo(5);
  }

  @Test
  void aPostToAnObjectOutlivesAToggleButNotTheObject() {
    Probe toggled = Probe.named(world, "toggled");
    GameObject doomed = world.createObject("doomed");
    world.update(1);
    toggled.owner().post("ring", 1);
    doomed.post("ring", 1);
    toggled.owner().setEnabled(false);
    toggled.owner().setEnabled(true);
    doomed.destroy();
    Probe.named(world, "heir");
    world.update(2);
    assertThat(hearers("ring")).containsExactly("toggled");
  }

  @Test
  void nullIsNoMessage() {
    GameObject object = world.createObject("a");
    assertThatThrownBy(() -> object.send(null)).hasMessageContaining("message cannot be null");
    assertThatThrownBy(() -> object.post(null)).hasMessageContaining("message cannot be null");
  }

  @Test
  void sendingUpOrDownSaysWhetherAnyoneHandledIt() {
    GameObject lone = Probe.named(world, "lone").owner();
    GameObject parent = world.createObject("parent");
    parent.createChild("child").add(Probe.class);

    assertThat(List.of(lone.sendDown("hi"), parent.sendDown("hi"))).containsOnly(true);
    assertThat(List.of(lone.sendDown(1), parent.sendDown(1), parent.sendUp("hi")))
        .containsOnly(false);
    assertThatThrownBy(() -> parent.sendDown(null)).hasMessageContaining("message cannot be null");
    assertThatThrownBy(() -> parent.cancelPost(null))
        .hasMessageContaining("message cannot be null");
  }

  @Test
  void aComponentThatAnEarlierHandlerDisabledGetsNoMessage() {
    Probe first = Probe.named(world, "first");
    Probe second = first.child("second");
    first.on("hi", () -> second.setEnabled(false));
    Worlds.step(world);
    first.owner().sendDown("hi");
    assertThat(hearers("hi")).containsExactly("first");
  }

  @Test
  void aMessageFromAnOpeningCallbackIsHandledWithoutOpeningItsComponentFurther() {
    Probe probe = Probe.named(world, "a");
    probe.on("initialize", () -> probe.owner().send("hi"));
    world.update(1);
    assertThat(probe.calls).containsExactly("initialize", "hi", "activated", "started", "update");
  }

  @Test
  void aMessageFromAClosingCallbackDoesNotStartItsComponentAgain() {
    Probe probe = Probe.named(world, "a");
    probe.on(
        "stopped",
        () -> {
          probe.setEnabled(true);
          probe.owner().send("hi");
        });
    Worlds.step(world);
    probe.setEnabled(false);
    assertThat(Worlds.heard(world)).containsExactly("a stopped", "a hi", "a deactivated");
    probe.on("stopped", () -> {}).owner().send("again");
    assertThat(Worlds.heard(world)).containsExactly("a activated", "a started", "a again");
  }

  @Test
  void aCancelTakesOnlyEqualPostsToThatTarget() {
    world.createObject("first");
    Probe probe = Probe.named(world, "a");
    GameObject owner = probe.owner();
    owner.post("ring", 1);
    probe.post("ring", 1);
    owner.post("knock", 1);
    owner.post("ring", Phase.POST_ASYNC);

    assertThat(owner.cancelPost("ring")).isTrue();
    assertThat(owner.cancelPost("ring")).isFalse();
    assertThat(Worlds.step(world)).endsWith("a started", "a ring", "a knock", "a update");
  }

  @Test
  void aComponentsTimersEndWithItsActivityAndLeaveThoseOfOthers() {
    Probe kept = Probe.named(world, "kept");
    Probe toggled = Probe.named(world, "toggled");
    world.update(1);
    kept.post("ring", 1);
    toggled.post("ring", 1);
    toggled.setEnabled(false);
    toggled.setEnabled(true);
    world.update(1);
    assertThat(hearers("ring")).containsExactly("kept");

    toggled.destroy();
    assertThat(toggled.cancelPost("ring")).isFalse();
    assertThatThrownBy(() -> toggled.post("ring", Phase.ASYNC))
        .hasMessageContaining("is destroyed");
  }

  @Test
  void aFewTimersOutliveThousandsThatAreSetAndCancelled() {
    Probe probe = Probe.named(world, "a");
    probe.post("last", Phase.POST_ASYNC);
    probe.post("third", 3);
    probe.post("first", 1);
    for (int i = 0; i < 1000; i++) {
      probe.post("never", i % 5);
      probe.post("never", Phase.POST_ASYNC);
      probe.cancelPost("never");
    }
    probe.post("fourth", 4);
    probe.post("second", 2);
    world.update(5);
    assertThat(probe.calls)
        .endsWith("started", "first", "second", "third", "fourth", "update", "last");
  }

  @Test
  void aPostFromABatchIsDroppedIfEarlierDeferredWorkEndedItsTarget() {
    List<Probe> probes =
        Stream.of("dead", "off", "well").map(name -> Probe.named(world, name)).toList();
    Worlds.stepWith(
        world,
        Phase.ASYNC,
        step -> {
          step.defer(
              () -> {
                probes.get(0).owner().destroy();
                Probe.named(world, "heir");
                probes.get(1).setEnabled(false);
              });
          probes.forEach(probe -> probe.post("ring"));
          probes.get(0).owner().post("ring");
          probes.get(2).owner().post("ring");
        });
    probes.get(1).setEnabled(true);
    world.update(1);
    assertThat(hearers("ring")).containsExactly("well", "well");
  }

  @Test
  void modulesStartBeforeAComponentThatAMessageOpens() {
    World windy =
        Worlds.simulation(Worlds::probes, binder -> WorldBinder.on(binder).module(Wind.class));
    Probe.named(windy, "a").owner().send("hi");
    assertThat(Worlds.heard(windy))
        .containsExactly("wind started", "a initialize", "a activated", "a started", "a hi");
  }

  @Test
  void aComponentThatEndsItselfAsItOpensHandlesNothing() {
    Probe probe = Probe.named(world, "a");
    probe.on("activated", () -> probe.setEnabled(false));
    assertThat(probe.owner().send("hi")).isFalse();
    assertThat(probe.calls).doesNotContain("hi");
  }

  @Test
  void aPostToAComponentThatDiesBeforeItsFirstPassIsLetGo() {
    Probe probe = Probe.named(world, "a");
    WeakReference<Object> message = postBurn(probe);
    probe.destroy();
    Garbage.assertCollected(message);
  }

  private static WeakReference<Object> postBurn(Probe probe) {
    Burn burn = new Burn();
    probe.post(burn, 100);
    return new WeakReference<>(burn);
  }

  @Test
  void privateHandlersOfOneNameAndThoseOfAnInterfaceAreAllCalled() {
    World noisy = Worlds.simulation(components -> components.noUpdate(Calf.class));
    List<String> heard = new ArrayList<>();
    noisy.createObject("calf").add(Calf.class).owner().send(new Roll(heard));
    assertThat(heard).containsExactlyInAnyOrder("cow", "calf", "grazer");
  }
}
