package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Inject;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ManagerKindsTest {
  static final class Selective extends SelectiveComponentManager<Probe> {
    @Inject
    Selective(StoragePolicy policy) {
      super(Probe.class, UpdateType.WHEN_SIMULATING, policy);
    }
  }

  static final class Amortized extends AmortizedComponentManager<Probe> {
    @Inject
    Amortized(StoragePolicy policy) {
      super(Probe.class, UpdateType.WHEN_SIMULATING, policy, 2);
    }
  }

  static final class Settings extends SettingsComponentManager<Probe> {
    Settings() {
      super(Probe.class);
    }
  }

  static final class Listening extends SimpleComponentManager<Probe> {
    @Inject Journal journal;

    Listening() {
      super(Probe.class, UpdateType.ALWAYS, StoragePolicy.FREE_LIST);
    }

    @Override
    protected void initialize(Schedule schedule) {
      updateFunction().in(Phase.POST_TRANSFORM);
    }

    @Override
    protected void deinitialize() {
      journal.note("torn down");
    }

    @Override
    protected void onInitialize(Probe probe) {
      journal.note("initialize");
    }

    @Override
    protected void onActivated(Probe probe) {
      journal.note("activated");
    }

    @Override
    protected void onSimulationStarted(Probe probe) {
      journal.note("started");
    }

    @Override
    protected void onSimulationStopped(Probe probe) {
      journal.note("stopped");
    }

    @Override
    protected void onDeactivated(Probe probe) {
      journal.note("deactivated");
    }

    @Override
    protected void onDeinitialize(Probe probe) {
      journal.note("deinitialize in slot " + slotOf(probe));
    }
  }

  private static World world(
      Class<? extends ComponentManager<Probe>> manager, StoragePolicy policy) {
    return Worlds.simulation(
        components -> components.custom(Probe.class, manager),
        binder -> binder.bind(StoragePolicy.class).toInstance(policy));
  }

  private static List<Probe> probes(World world, String... names) {
    return Stream.of(names).map(name -> Probe.named(world, name)).toList();
  }

  @Test
  void aNoUpdateManagerOpensItsComponentsAndNeverUpdatesThem() {
    World world = Worlds.simulation(components -> components.noUpdate(Probe.class));
    Probe.named(world, "a");
    assertThat(Worlds.step(world)).containsExactly("a initialize", "a activated", "a started");
    assertThat(world.updateFunctions()).isEmpty();
  }

  @Test
  void aSubclassIsUpdatedOnceByAManagerOfItsOwn() {
    World world = Worlds.simulation(Worlds::probes);
    Probe base = Probe.named(world, "base");
    Probe derived = world.createObject("derived").add(new Probe.Always());
    world.update(0.5f);
    for (Probe probe : List.of(base, derived)) {
      assertThat(probe.count("update")).isOne();
      assertThat(probe.lastDelta).isEqualTo(0.5f);
      assertThat(probe.owner().get(Probe.class)).isSameAs(probe);
      assertThat(world.module(Entities.class).manager(probe.getClass()).size()).isOne();
    }
  }

  @Test
  void anObjectHoldsSeveralComponentsOfOneClassInTheOrderAdded() {
    World world = Worlds.simulation(Worlds::probes);
    GameObject object = world.createObject("a");
    List<Probe> three = Stream.generate(() -> object.add(Probe.class)).limit(3).toList();
    three.get(1).destroy();
    world.update(1);
    assertThat(object.components(Probe.class)).containsExactly(three.get(0), three.get(2));
    assertThat(Worlds.step(world)).containsExactly("a update", "a update");
  }

  @Test
  void aManagersCallbacksEncloseThoseOfItsComponents() {
    World world = world(Listening.class, StoragePolicy.FREE_LIST);
    Probe.named(world, "a");
    world.update(1);
    world.close();
    assertThat(Worlds.heard(world))
        .containsExactly(
            "initialize",
            "a initialize",
            "activated",
            "a activated",
            "started",
            "a started",
            "a update",
            "a stopped",
            "stopped",
            "a deactivated",
            "deactivated",
            "a deinitialize",
            "deinitialize in slot 0",
            "torn down");
  }

  @ParameterizedTest
  @EnumSource
  void aSelectiveManagerUpdatesOnlyTheWokenWhereverTheyMove(StoragePolicy policy) {
    World world = world(Selective.class, policy);
    Selective manager = world.module(Selective.class);
    List<Probe> probes = probes(world, "a", "b", "c");
    assertThat(Worlds.step(world)).noneMatch(line -> line.endsWith("update"));
    manager.wake(probes.get(0));
    manager.wake(probes.get(2));
    assertThat(Worlds.step(world)).containsExactly("a update", "c update");

    probes.get(0).destroy();
    assertThat(Worlds.step(world)).containsExactly("c update");
    assertThat(manager.isAwake(Probe.named(world, "d"))).isFalse();
    probes.get(2).setEnabled(false);
    assertThat(Worlds.step(world)).noneMatch(line -> line.endsWith("update"));
  }

  @ParameterizedTest
  @EnumSource
  void sleepTakesEffectAtOnceAndWakingFromTheNextRun(StoragePolicy policy) {
    World world = world(Selective.class, policy);
    Selective manager = world.module(Selective.class);
    List<Probe> probes = probes(world, "a", "b", "c");
    world.update(1);
    probes.subList(0, 2).forEach(manager::wake);
    probes
        .get(0)
        .once(
            "update",
            () -> {
              manager.sleep(probes.get(1));
              manager.wake(probes.get(2));
            });
    assertThat(Worlds.step(world)).containsExactly("a update");
    assertThat(Worlds.step(world)).containsExactly("a update", "c update");
  }

  @ParameterizedTest
  @EnumSource
  void anAmortizedManagerTakesTurnsAndGivesEachTheTimeSinceItsLast(StoragePolicy policy) {
    World world = world(Amortized.class, policy);
    List<Probe> probes = probes(world, "a", "b", "c");
    assertThat(Worlds.step(world)).endsWith("c started", "a update", "b update");
    assertThat(Worlds.step(world)).containsExactly("c update", "a update");
    assertThat(Worlds.step(world)).containsExactly("b update", "c update");
    assertThat(probes).extracting(probe -> probe.lastDelta).containsExactly(1f, 2f, 1f);

    probes.get(0).destroy();
    probes.get(1).setEnabled(false);
    assertThat(Worlds.step(world)).containsExactly("c update");
    assertThat(probes.get(2).lastDelta).isOne();
  }

  @Test
  void anAmortizedComponentIsGivenTheStepAtWhoseStartItWasActivated() {
    World world = world(Amortized.class, StoragePolicy.FREE_LIST);
    Worlds.step(world);
    List<Probe> probes = probes(world, "a", "b", "c");
    Worlds.step(world);
    assertThat(probes.subList(0, 2)).extracting(probe -> probe.lastDelta).containsExactly(1f, 1f);
    Worlds.step(world);
    assertThat(probes.get(2).lastDelta).isEqualTo(2);
  }

  @Test
  void aSettingsManagerHoldsOneComponentAWorld() {
    World world = world(Settings.class, StoragePolicy.FREE_LIST);
    Settings settings = world.module(Settings.class);
    assertThatThrownBy(settings::require).hasMessageContainingAll("no active", "Probe");
    Probe first = Probe.named(world, "rules");
    GameObject other = world.createObject("other");
    assertThatThrownBy(() -> other.add(Probe.class))
        .hasMessageContainingAll("Cannot add a second", "\"rules\" has it");
    assertThat(other.components()).isEmpty();
    assertThat(settings.require()).isSameAs(first);
    first.setEnabled(false);
    assertThat(settings.get()).isNull();
    first.destroy();
    assertThat(other.add(Probe.class)).isSameAs(settings.get());
  }

  @Test
  void aMovedComponentTakesItsWakefulnessAlongAndLeavesNoneBehind() {
    World world = world(Selective.class, StoragePolicy.COMPACT);
    Selective manager = world.module(Selective.class);
    List<Probe> probes = probes(world, "a", "b");
    manager.wake(probes.get(1));
    probes.get(0).destroy();
    world.update(1);

    assertThat(manager.isAwake(probes.get(1))).isTrue();
    assertThat(manager.isAwake(Probe.named(world, "c"))).isFalse();
  }

  @Test
  void aComponentThatSleptThroughARunIsWokenOnlyForTheNext() {
    World world = world(Selective.class, StoragePolicy.FREE_LIST);
    Selective manager = world.module(Selective.class);
    List<Probe> probes = probes(world, "a", "b");
    probes.forEach(manager::wake);
    world.update(1);
    manager.sleep(probes.get(1));
    probes.get(0).once("update", () -> manager.wake(probes.get(1)));

    assertThat(Worlds.step(world)).containsExactly("a update");
  }

  @Test
  void selectiveAndAmortizedManagersRefuseToWorkInAsync() {
    World selective = world(Selective.class, StoragePolicy.FREE_LIST);
    Selective manager = selective.module(Selective.class);
    Probe probe = Probe.named(selective, "a");
    assertThat(
            Worlds.thrownIn(
                selective,
                Phase.ASYNC,
                List.of(() -> manager.wake(probe), () -> manager.sleep(probe))))
        .allSatisfy(thrown -> assertThat(thrown).hasMessageContaining("ASYNC phase is running"));

    World amortized = world(Amortized.class, StoragePolicy.FREE_LIST);
    manager.updateFunction().in(Phase.ASYNC);
    amortized.module(Amortized.class).updateFunction().in(Phase.ASYNC);
    assertThatThrownBy(() -> selective.update(1)).hasMessageContaining("run a selective manager");
    assertThatThrownBy(() -> amortized.update(1)).hasMessageContaining("run an amortized manager");
  }

  @Test
  void anAmortizedComponentTakesItsLastTurnAlongWhenItMoves() {
    World world = world(Amortized.class, StoragePolicy.COMPACT);
    List<Probe> probes = probes(world, "a", "b", "c");
    world.update(1);
    probes.get(0).destroy();
    world.update(2);
    assertThat(probes.subList(1, 3)).extracting(probe -> probe.lastDelta).containsExactly(2f, 3f);
  }

  @Test
  void anAmortizedManagerTakesAtLeastOneTurnAStep() {
    class Pace extends AmortizedComponentManager<Probe> {
      Pace(int perStep) {
        super(Probe.class, UpdateType.ALWAYS, StoragePolicy.FREE_LIST, perStep);
      }
    }
    assertThat(new Pace(1).kind()).isEqualTo(ManagerKind.AMORTIZED);
    assertThatThrownBy(() -> new Pace(0)).hasMessageContaining("at least 1");
  }

  @Test
  void aManagerOutsideAWorldSaysSo() {
    assertThatThrownBy(new Settings()::size)
        .hasMessageContainingAll("Settings is not in a world yet", "ComponentBinder");
    assertThatThrownBy(new Listening()::updateFunction).hasMessageContaining("not in a world yet");
  }
}
