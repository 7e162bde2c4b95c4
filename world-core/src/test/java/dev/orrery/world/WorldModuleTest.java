package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;

import com.google.inject.Inject;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorldModuleTest {
  static final class Journal {
    final List<String> lines = new ArrayList<>();
  }

  record Config(int level) {}

  interface Wind {}

  abstract static class Reporting extends WorldModule {
    @Inject Journal journal;

    void report(String call) {
      journal.lines.add(getClass().getSimpleName() + " " + call);
    }

    @Override
    protected void initialize(Schedule schedule) {
      report("initialize");
      schedule.add("run", step -> {});
    }

    @Override
    protected void deinitialize() {
      report("deinitialize");
    }

    @Override
    protected void onSimulationStarted() {
      report("started");
    }

    @Override
    protected void onSimulationStopped() {
      report("stopped");
    }

    @Override
    protected void onPauseChanged(boolean paused) {
      report("paused " + paused);
    }

    @Override
    protected void onCleared() {
      report("cleared");
    }
  }

  static final class Gusts extends Reporting implements Wind {}

  static final class Calm extends Reporting implements Wind {}

  static final class Boats extends Reporting {
    @Inject Wind wind;
  }

  static final class Broken extends WorldModule {
    @Inject Wind wind;

    @Override
    protected void initialize(Schedule schedule) {
      throw new IllegalStateException("no sound card");
    }
  }

  static final class Brittle extends WorldModule {
    @Override
    protected void onSimulationStarted() {
      throw new IllegalStateException();
    }

    @Override
    protected void onSimulationStopped() {
      throw new IllegalStateException();
    }

    @Override
    protected void onPauseChanged(boolean paused) {
      throw new IllegalStateException();
    }

    @Override
    protected void onCleared() {
      throw new IllegalStateException();
    }
  }

  static final class Impatient extends WorldModule {
    @Inject
    Impatient(World world) {
      world.module(Wind.class);
    }
  }

  static final class Litterer extends WorldModule {
    @Override
    protected void deinitialize() {
      world().createObject("litter");
    }
  }

  static final class Hasty extends WorldModule {
    @Override
    protected void initialize(Schedule schedule) {
      world().update(1);
    }
  }

  private static final Module JOURNAL = binder -> WorldBinder.on(binder).resource(Journal.class);
  private static final Module GUSTS =
      binder -> WorldBinder.on(binder).module(Wind.class).to(Gusts.class);
  private static final Module CALM =
      binder -> WorldBinder.on(binder).module(Wind.class).to(Calm.class);
  private static final Module BOATS = Worlds.module(Boats.class);

  @Test
  void modulesOpenAfterThoseTheyInjectAndCloseInReverse() {
    World world = Worlds.simulation(JOURNAL, BOATS, GUSTS);
    world.update(1);
    world.close();
    assertThat(world.resource(Journal.class).lines)
        .containsExactly(
            "Gusts initialize",
            "Boats initialize",
            "Gusts started",
            "Boats started",
            "Boats stopped",
            "Gusts stopped",
            "Boats deinitialize",
            "Gusts deinitialize");
  }

  @Test
  void aModuleIsToldOfEachChangeOfTheWorldOnce() {
    World world = Worlds.factory(JOURNAL, GUSTS).create(RunMode.EDITOR);
    world.update(1);
    world.clear();
    world.setRunMode(RunMode.SIMULATION);
    world.update(1);
    world.setPaused(true);
    world.setPaused(true);
    world.setPaused(false);
    world.setRunMode(RunMode.EDITOR);
    assertThat(world.resource(Journal.class).lines)
        .containsExactly(
            "Gusts initialize",
            "Gusts cleared",
            "Gusts started",
            "Gusts paused true",
            "Gusts paused false",
            "Gusts stopped");
  }

  @Test
  void aModuleIsOneInstanceByItsInterfaceAndByItsClass() {
    World world = Worlds.simulation(JOURNAL, BOATS, GUSTS);
    assertThat(world.module(Wind.class))
        .isSameAs(world.module(Gusts.class))
        .isSameAs(world.module(Boats.class).wind);
    assertThat(world.findModule(Calm.class)).isNull();
    assertThatThrownBy(() -> world.module(Calm.class))
        .hasMessageContaining("WorldBinder.on(binder()).module(Calm.class)");
    assertThatThrownBy(() -> world.module(Reporting.class))
        .hasMessageContainingAll("2 modules", "Gusts", "Boats");
  }

  @Test
  void installingAModuleTwiceIsHarmless() {
    World world =
        Worlds.simulation(
            binder ->
                Stream.of(JOURNAL, GUSTS, JOURNAL, GUSTS).forEach(each -> each.configure(binder)));
    assertThat(world.resource(Journal.class).lines).containsExactly("Gusts initialize");
  }

  @Test
  void aSecondImplementationFailsUnlessItOverridesTheFirst() {
    assertThatThrownBy(() -> Worlds.factory(JOURNAL, GUSTS, CALM))
        .hasMessageContainingAll("Wind was bound multiple times", "(WorldModuleTest.java:");
    World world = Worlds.simulation(Modules.override(JOURNAL, BOATS, GUSTS).with(CALM));
    assertThat(world.resource(Journal.class).lines)
        .containsExactly("Calm initialize", "Boats initialize");
  }

  @Test
  void aMockCanStandInForAModule() {
    Wind wind = mock(Wind.class);
    World world =
        Worlds.simulation(
            Modules.override(JOURNAL, BOATS, GUSTS)
                .with(binder -> binder.bind(Wind.class).toInstance(wind)));
    assertThat(world.module(Boats.class).wind).isSameAs(wind).isSameAs(world.module(Wind.class));
  }

  @Test
  void theOrderOfBindingsNeverDecidesTheOrderOfUpdates() {
    List<Module> modules =
        new ArrayList<>(List.of(JOURNAL, BOATS, GUSTS, Worlds.module(Calm.class)));
    for (int seed = 0; seed < 8; seed++) {
      Collections.shuffle(modules, new Random(seed));
      World world = Worlds.simulation(Modules.combine(modules));
      assertThat(world.updateFunctions())
          .extracting(UpdateFunction::name)
          .containsExactly("Boats.run", "Calm.run", "Gusts.run");
      assertThat(world.resource(Journal.class).lines)
          .containsExactly("Gusts initialize", "Boats initialize", "Calm initialize");
    }
  }

  @Test
  void aFailedCreationTearsDownWhatWasInitialized() {
    Journal journal = new Journal();
    WorldFactory.Builder builder =
        Worlds.factory(JOURNAL, GUSTS, Worlds.module(Broken.class))
            .builder(RunMode.EDITOR)
            .resource(Journal.class, journal);
    assertThatThrownBy(builder::create)
        .hasMessageContainingAll("initialize of", "Broken", "no sound card");
    assertThat(journal.lines).containsExactly("Gusts initialize", "Gusts deinitialize");
  }

  @Test
  void aResourceIsTheGivenOneOrElseTheBoundOne() {
    WorldFactory worlds =
        Worlds.factory(
            binder ->
                WorldBinder.on(binder)
                    .resource(Config.class)
                    .initially()
                    .toInstance(new Config(1)));
    World given = worlds.builder(RunMode.EDITOR).resource(Config.class, new Config(2)).create();
    assertThat(given.resource(Config.class).level()).isEqualTo(2);
    assertThat(worlds.create(RunMode.EDITOR).resource(Config.class).level()).isOne();
  }

  @Test
  void aMissingResourceSaysHowToSupplyIt() {
    WorldFactory worlds = Worlds.factory(binder -> WorldBinder.on(binder).resource(Config.class));
    assertThatThrownBy(() -> worlds.create(RunMode.EDITOR))
        .hasMessageContaining("resource(Config.class, value)");
    assertThatThrownBy(() -> worlds.builder(RunMode.EDITOR).resource(Journal.class, new Journal()))
        .hasMessageContaining("WorldBinder.on(binder()).resource(Journal.class)");
  }

  @Test
  void aModuleOutsideAWorldSaysSo() {
    assertThatThrownBy(() -> new Calm().world())
        .hasMessageContainingAll("Calm is not in a world yet", "initialize()");
  }

  @Test
  void theFactoryListsWhatIsDeclaredByName() {
    WorldFactory worlds =
        Worlds.factory(
            binder -> {
              WorldBinder world = WorldBinder.on(binder);
              world.resource(Journal.class);
              world.resource(Config.class);
              world.events(String.class);
              world.events(Integer.class);
              world.message(Long.class);
            });
    assertThat(worlds.resourceTypes()).containsExactly(Config.class, Journal.class);
    assertThat(worlds.eventTypes()).containsExactly(Integer.class, String.class);
    assertThat(worlds.messageTypes()).containsExactly(Long.class);
    assertThat(worlds.componentTypes()).isEmpty();
  }

  @Test
  void modulesAreListedInTheOrderInWhichTheyWereInitialized() {
    World world = Worlds.simulation(JOURNAL, BOATS, GUSTS);
    assertThat(world.modules())
        .containsSubsequence(world.module(Gusts.class), world.module(Boats.class));
    assertThat(world.findModule(Wind.class)).isSameAs(world.module(Gusts.class));
  }

  @Test
  void mistakingAResourceForAModuleOrTheReverseNamesTheRightCall() {
    World world = Worlds.simulation(JOURNAL, GUSTS);
    assertThatThrownBy(() -> world.module(Journal.class))
        .hasMessageContaining("world.resource(Journal.class)");
    assertThatThrownBy(() -> world.resource(Gusts.class))
        .hasMessageContaining("world.module(Gusts.class)");
    assertThat(world.findResource(Config.class)).isNull();
  }

  @Test
  void aModuleThatThrowsIsNamedAndTheOthersAreStillCalled() {
    World world = Worlds.simulation(JOURNAL, GUSTS, Worlds.module(Brittle.class));
    assertThatThrownBy(() -> world.update(1))
        .hasMessageContainingAll("onSimulationStarted of", "Brittle");
    world.update(1);
    assertThatThrownBy(() -> world.setPaused(true))
        .hasMessageContainingAll("onPauseChanged of", "Brittle");
    assertThatThrownBy(world::clear).hasMessageContainingAll("onCleared of", "Brittle");
    assertThatThrownBy(() -> world.setRunMode(RunMode.EDITOR))
        .hasMessageContainingAll("onSimulationStopped of", "Brittle");

    assertThat(world.resource(Journal.class).lines)
        .containsExactly(
            "Gusts initialize",
            "Gusts started",
            "Gusts paused true",
            "Gusts cleared",
            "Gusts stopped");
  }

  @Test
  void aConstructorCannotLookAModuleUp() {
    assertThatThrownBy(() -> Worlds.simulation(Worlds.module(Impatient.class)))
        .hasMessageContainingAll("still being constructed", "initialize()");
  }

  @Test
  void anObjectMadeDuringTearDownDiesWithTheWorld() {
    World world = Worlds.simulation(Worlds.module(Litterer.class));
    world.close();
    assertThat(world.objectCount()).isZero();
  }

  @Test
  void aModuleCannotUpdateTheWorldThatIsBeingCreated() {
    assertThatThrownBy(() -> Worlds.simulation(Worlds.module(Hasty.class)))
        .hasMessageContaining("cannot nest");
  }
}
