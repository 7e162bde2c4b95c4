package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.inject.Inject;
import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaultTest {
  static final class Pairs extends ComponentManager<Probe> {
    Pairs() {
      super(Probe.class);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("collide", step -> collide()).in(Phase.POST_ASYNC);
    }

    void failAfterALoop() {
      schedule()
          .add(
              "fail",
              step -> {
                collide();
                throw new IllegalStateException("broken");
              });
    }

    private void collide() {
      for (Probe probe : active()) {
        active().forEach(other -> {});
        probe.update(0);
      }
    }
  }

  private final WorldFactory worlds = Worlds.factory(Worlds::probes);
  private final World world = worlds.builder(RunMode.SIMULATION).name("arena").create();

  @Test
  void anExceptionEndsTheStepAndNamesWhereItHappened() {
    Probe bad = Probe.named(world, "bad").failOnce("update");
    Probe later = Probe.named(world, "later");
    assertThatThrownBy(() -> world.update(1))
        .isInstanceOfSatisfying(
            WorldException.class,
            failure -> assertThat(failure.objectId()).isEqualTo(bad.owner().id()))
        .hasMessageContainingAll(
            "world \"arena\"",
            "phase PRE_ASYNC",
            "function Probe.update",
            "component " + Probe.class.getName(),
            "object \"bad\"")
        .cause()
        .hasMessage("broken update");
    assertThat(later.count("update")).isZero();
    assertThat(Worlds.step(world)).containsExactly("bad update", "later update");
  }

  @Test
  void aCustomLoopNamesItsComponentEvenAfterAnInnerLoop() {
    World pairs = Worlds.simulation(components -> components.custom(Probe.class, Pairs.class));
    Probe.named(pairs, "good");
    Probe.named(pairs, "bad").failOnce("update");
    Probe.named(pairs, "last");
    assertThatThrownBy(() -> pairs.update(1))
        .hasMessageContainingAll("phase POST_ASYNC", "function Pairs.collide", "object \"bad\"");
  }

  @Test
  void anExceptionFromANestedCallIsWrappedOnceAndNamesTheInnermost() {
    Probe inner = Probe.named(world, "inner").failOnce("hi");
    Probe.named(world, "outer").on("update", () -> inner.owner().send("hi"));
    assertThatThrownBy(() -> world.update(1))
        .hasMessageContainingAll("handler receive(String)", "\"inner\"")
        .cause()
        .hasMessage("broken hi");
  }

  @ParameterizedTest
  @ValueSource(strings = {"initialize", "activated", "started"})
  void theNextStepFinishesAPassThatAnOpeningCallbackBroke(String callback) {
    List<Probe> both =
        List.of(Probe.named(world, "bad").failOnce(callback), Probe.named(world, "good"));
    assertThatThrownBy(() -> world.update(1))
        .hasMessageContainingAll("\"bad\"", "broken " + callback);
    world.update(1);
    assertThat(both)
        .allSatisfy(
            probe ->
                assertThat(probe.calls)
                    .containsExactly("initialize", "activated", "started", "update"));
  }

  @Test
  void aBrokenPassLetsGoOfTheComponentsThatItHadFinished() {
    WeakReference<Probe> finished = new WeakReference<>(Probe.named(world, "good"));
    Probe.named(world, "bad").failOnce("started");
    assertThatThrownBy(() -> world.update(1)).hasMessageContaining("broken started");
    finished.get().owner().destroy();
    Garbage.assertCollected(finished);
  }

  @Test
  void queuedWorkOutlivesAFailedStep() {
    Probe probe = Probe.named(world, "a").failOnce("first");
    probe.post("first");
    probe.post("second");
    world.submit(
        () -> {
          throw new IllegalStateException("broken work");
        });
    world.submit(() -> probe.owner().send("submitted"));
    assertThatThrownBy(() -> world.update(1)).hasMessageContaining("submitted work");
    assertThatThrownBy(() -> world.update(1)).hasMessageContaining("broken first");
    assertThatThrownBy(
            () ->
                Worlds.stepWith(
                    world,
                    Phase.POST_ASYNC,
                    step -> {
                      step.defer(() -> probe.owner().send("deferred"));
                      throw new IllegalStateException("broken function");
                    }))
        .hasMessageContaining("function Script.once");
    world.update(1);
    assertThat(probe.calls).containsOnlyOnce("submitted", "first", "second", "deferred");
  }

  @Test
  void anErrorHandlerIsGivenEachExceptionOnceAndTheStepGoesOn() {
    List<WorldException> failures = new ArrayList<>();
    World tolerant = worlds.builder(RunMode.SIMULATION).errorHandler(failures::add).create();
    Probe bad =
        Probe.named(tolerant, "bad").failOnce("activated").failOnce("hi").failOnce("update");
    bad.post("hi");
    Probe.named(tolerant, "good");
    assertThat(Worlds.step(tolerant))
        .endsWith("bad started", "good started", "bad hi", "bad update", "good update");
    assertThat(failures)
        .extracting(failure -> failure.getCause().getMessage())
        .containsExactly("broken activated", "broken hi", "broken update");
  }

  @Test
  void anErrorHandlerEndsTheStepByThrowing() {
    World strict =
        worlds
            .builder(RunMode.SIMULATION)
            .errorHandler(
                failure -> {
                  throw new UnsupportedOperationException(failure);
                })
            .create();
    Probe.named(strict, "bad").failOnce("update");
    assertThatThrownBy(() -> strict.update(1))
        .isInstanceOf(UnsupportedOperationException.class)
        .cause()
        .isInstanceOf(WorldException.class)
        .cause()
        .hasMessage("broken update");
  }

  @Test
  void closeFinishesThoughEveryCallbackThrows() {
    List<Probe> both = List.of(Probe.named(world, "a"), Probe.named(world, "b"));
    both.forEach(
        probe -> probe.failOnce("stopped").failOnce("deactivated").failOnce("deinitialize"));
    world.update(1);
    assertThat(catchThrowable(world::close).getSuppressed()).hasSize(5);
    assertThat(both).allSatisfy(probe -> assertThat(probe.callbacks()).isEqualTo(Probe.CALLBACKS));
    assertThat(world.isClosed()).isTrue();
  }

  @Test
  void anUpdateCannotUpdatePresentOrCloseItsWorld() {
    Probe probe = Probe.named(world, "a");
    for (Runnable nested :
        List.<Runnable>of(() -> world.update(1), () -> world.present(1, 0), world::close)) {
      probe.once("update", nested);
      assertThatThrownBy(() -> world.update(1)).hasMessageContaining("cannot nest");
    }
    assertThat(Worlds.step(world)).containsExactly("a update");
  }

  static final class Breeder extends Component {
    @Override
    protected void onActivated() {
      world().createObject("young").add(Breeder.class);
    }
  }

  static final class Phoenix implements Hook<Data.Health> {
    @Inject Entities entities;

    @Override
    public void onRemove(long id, Data.Health health) {
      entities.spawn(Data.HEALTH);
    }
  }

  @Test
  void endlessSpawningFromOpeningCallbacksGetsAnError() {
    World warren = Worlds.simulation(components -> components.noUpdate(Breeder.class));
    warren.createObject("first").add(Breeder.class);
    assertThatThrownBy(() -> warren.update(1))
        .hasMessageContainingAll("Endless spawning", "Breeder", "give the chain an end");
    warren.clear();
    warren.update(1);
    assertThat(warren.objectCount()).isZero();
  }

  @Test
  void endlessSpawningWhileClearingGetsAnError() {
    World ashes =
        Worlds.simulation(
            components -> {
              components.data(Data.Health.class);
              components.hook(Data.Health.class, Phoenix.class);
            });
    ashes.module(Entities.class).spawn(Data.HEALTH);
    assertThatThrownBy(ashes::clear).hasMessageContainingAll("Endless spawning", "being emptied");
  }

  @Test
  void aClosingCallbackThrowsOutOfTheCallThatClosedItOnceThatHasFinished() {
    Entities entities = world.module(Entities.class);
    List<Consumer<Probe>> ends =
        List.of(
            Probe::destroy,
            probe -> probe.setEnabled(false),
            probe -> probe.owner().setEnabled(false),
            probe -> probe.owner().destroy(),
            probe -> entities.destroy(new long[] {probe.owner().id()}),
            probe ->
                entities.remove(new long[] {probe.owner().id()}, ComponentSet.ofClass(Probe.class)),
            probe -> world.clear());
    for (Consumer<Probe> end : ends) {
      Probe probe = Probe.named(world, "a").failOnce("stopped");
      world.update(1);
      assertThatThrownBy(() -> end.accept(probe))
          .hasMessageContainingAll(", onSimulationStopped, component", "broken stopped");
      assertThat(probe.calls).contains("deactivated");
    }
  }

  @Test
  void aHandlerThatThrowsDoesNotKeepASendFromTheOthers() {
    Probe parent = Probe.named(world, "parent").failOnce("hi");
    Probe child = parent.child("child");
    assertThatThrownBy(() -> parent.owner().sendDown("hi")).hasMessageContaining("broken hi");
    assertThat(child.count("hi")).isOne();
  }

  @Test
  void aSimpleManagerGoesOnWithTheNextOfManyComponents() {
    List<WorldException> failures = new ArrayList<>();
    World tolerant = worlds.builder(RunMode.SIMULATION).errorHandler(failures::add).create();
    List<Probe> probes = Stream.generate(() -> Probe.named(tolerant, "")).limit(100).toList();
    probes.get(10).failOnce("update");
    tolerant.update(1);

    assertThat(failures)
        .extracting(WorldException::objectId)
        .containsExactly(probes.get(10).owner().id());
    assertThat(probes).allMatch(probe -> probe.count("update") == 1);
  }

  @Test
  void aFunctionThatThrowsAfterItsLoopBlamesNoComponent() {
    World pairs = Worlds.simulation(components -> components.custom(Probe.class, Pairs.class));
    Probe.named(pairs, "innocent");
    pairs.module(Pairs.class).failAfterALoop();

    assertThatThrownBy(() -> pairs.update(1))
        .isInstanceOfSatisfying(
            WorldException.class, failure -> assertThat(failure.objectId()).isZero())
        .hasMessageNotContaining("innocent")
        .hasMessageNotContaining("object");
  }

  @Test
  void aCallInsideAClosingCallbackDoesNotThrowAnEarlierCallbacksException() {
    Probe parent = Probe.named(world, "parent");
    parent.child("child").failOnce("stopped");
    Probe other = Probe.named(world, "other");
    List<String> reached = new ArrayList<>();
    parent.on(
        "stopped",
        () -> {
          other.destroy();
          world.module(Entities.class).spawn(ComponentSet.ofTag(new Tag("debris")));
          reached.add("the end of the callback");
        });
    world.update(1);

    assertThatThrownBy(parent.owner()::destroy)
        .hasMessageContaining("\"child\"")
        .hasNoSuppressedExceptions();
    assertThat(reached).hasSize(1);
  }

  @Test
  void anExceptionIsThrownOnlyOnce() {
    Probe.named(world, "bad").failOnce("update");
    assertThatThrownBy(() -> world.update(1)).hasMessageContaining("broken update");
    Probe.named(world, "worse").failOnce("started");
    assertThatThrownBy(() -> world.update(1))
        .hasMessageContaining("broken started")
        .hasNoSuppressedExceptions();
  }
}
