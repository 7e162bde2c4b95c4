package dev.orrery.manual.guice;

import static dev.orrery.manual.guice.Games.add;
import static dev.orrery.manual.guice.Games.component;
import static dev.orrery.manual.guice.Games.module;
import static dev.orrery.manual.guice.Games.refusal;
import static dev.orrery.manual.guice.Games.resource;
import static dev.orrery.manual.guice.Games.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.AbstractModule;
import com.google.inject.Binder;
import com.google.inject.ImplementedBy;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.ProvidedBy;
import com.google.inject.Provider;
import com.google.inject.Provides;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.OptionalBinder;
import com.google.inject.name.Names;
import com.google.inject.util.Modules;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.ComponentManager;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import dev.orrery.world.WorldScoped;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The ways to bind something, applied to components, modules and resources. */
@SuppressWarnings("UnusedVariable") // A parameter may be there only for Guice to inject.
class BindingsTest {
  static class Score {
    int points;
  }

  static class Door extends Component {
    @Inject World injected;
    int width;
  }

  static final class WideDoor extends Door {}

  interface Wind {}

  static final class Gusts extends WorldModule implements Wind {}

  static final class Calm extends WorldModule implements Wind {}

  private static Module providing(Provider<Door> doors) {
    return binder -> binder.bind(Door.class).toProvider(doors);
  }

  static final class Lamp extends Component {
    final transient Score score;
    int watts;

    Lamp(Score score) {
      this.score = score;
    }
  }

  static final class Lamps extends AbstractModule {
    @Provides
    Lamp lamp(Score score) {
      return new Lamp(score);
    }
  }

  @Test
  void aProvidesMethodMakesAComponentForAddAndForARestore() {
    World world =
        world(component(Lamp.class), resource(Score.class), new Lamps(), new SnapshotModule());
    Lamp lamp = add(world, Lamp.class);
    lamp.watts = 60;
    Snapshot lit = world.module(Snapshots.class).capture();
    lamp.owner().destroy();
    world.module(Snapshots.class).restore(lit);

    Lamp restored = world.roots().get(0).require(Lamp.class);
    assertThat(restored.watts).isEqualTo(60);
    assertThat(restored.score).isSameAs(lamp.score).isSameAs(world.resource(Score.class));
  }

  @Test
  void aProvidedComponentHasItsMembersInjected() {
    Door provided = new Door();
    World world = world(component(Door.class), providing(() -> provided));

    assertThat(add(world, Door.class)).isSameAs(provided);
    assertThat(provided.injected).isSameAs(world);
    assertThatThrownBy(() -> add(world, Door.class))
        .hasMessageContainingAll("one that was added before", "needs a new component");
  }

  @Test
  void aProviderMayNotReturnASubclassOrNull() {
    assertThatThrownBy(
            () -> add(world(component(Door.class), providing(WideDoor::new)), Door.class))
        .hasMessageContainingAll("WideDoor", "exactly that class");
    assertThatThrownBy(() -> add(world(component(Door.class), providing(() -> null)), Door.class))
        .hasMessageContaining("returned null");
  }

  @Test
  void aComponentBoundToAnInstanceOrASubclassIsRefused() {
    assertThat(refusal(component(Door.class), binder -> binder.bind(Door.class).to(WideDoor.class)))
        .contains("is bound to", "WideDoor", "add the subclass");
    assertThat(
            refusal(
                component(Lamp.class),
                binder -> binder.bind(Lamp.class).toInstance(new Lamp(null))))
        .contains("is bound to an instance", "Use @Provides");
  }

  @Test
  void toConstructorChoosesAComponentsConstructor() throws NoSuchMethodException {
    var constructor = Lamp.class.getDeclaredConstructor(Score.class);
    World world =
        world(
            component(Lamp.class),
            resource(Score.class),
            binder -> binder.bind(Lamp.class).toConstructor(constructor));
    assertThat(add(world, Lamp.class).score).isSameAs(world.resource(Score.class));
  }

  static final class Winds extends AbstractModule {
    @Provides
    @WorldScoped
    Wind wind() {
      return new Gusts();
    }
  }

  @Test
  void aProvidedModuleIsMadeAndInstalledForEachWorld() {
    WorldFactory worlds =
        WorldFactory.of(new Winds(), binder -> WorldBinder.on(binder).providedModule(Wind.class));
    for (World world : List.of(worlds.create(RunMode.EDITOR), worlds.create(RunMode.EDITOR))) {
      assertThat(((Gusts) world.module(Wind.class)).world()).isSameAs(world);
    }
  }

  @Test
  void aProvidedModuleNeedsTheWorldScope() {
    assertThat(
            refusal(
                binder -> binder.bind(Wind.class).toProvider(Gusts::new),
                binder -> WorldBinder.on(binder).providedModule(Wind.class)))
        .contains("put @WorldScoped on its @Provides method");
  }

  static final class Scores extends AbstractModule {
    @Provides
    Score score() {
      return new Score();
    }
  }

  static final class DoorManager extends ComponentManager<Door> {
    DoorManager() {
      super(Door.class);
    }
  }

  private static final Module CUSTOM =
      binder -> ComponentBinder.on(binder).custom(Door.class, DoorManager.class);

  static final class DoorManagers extends AbstractModule {
    private final boolean injects;

    DoorManagers(boolean injects) {
      this.injects = injects;
    }

    @Provides
    @WorldScoped
    DoorManager doors(Injector injector) {
      DoorManager manager = new DoorManager();
      if (injects) {
        injector.injectMembers(manager);
      }
      return manager;
    }
  }

  @Test
  void aProvidesMethodThatClashesWithADeclarationIsRefusedWithTheFix() {
    assertThat(refusal(module(Wind.class), new Winds()))
        .contains("Games.java:", "call providedModule instead");
    assertThat(refusal(resource(Score.class), new Scores()))
        .contains("Games.java:", "bind its initially()");
    assertThat(refusal(CUSTOM, new DoorManagers(true)))
        .contains("BindingsTest.java:", "use Modules.override");
  }

  @Test
  void anOverrideProvidesAManagerIfItInjectsItsMembers() {
    World world = world(Modules.override(CUSTOM).with(new DoorManagers(true)));
    add(world, Door.class);

    assertThat(world.module(DoorManager.class).size()).isOne();
    assertThatThrownBy(() -> world(Modules.override(CUSTOM).with(new DoorManagers(false))))
        .hasMessageContaining("Injector.injectMembers");
  }

  @Test
  void aWorldCannotBeGivenAResourceThatAnOverrideShares() {
    Score shared = new Score();
    WorldFactory worlds =
        WorldFactory.of(
            Modules.override(resource(Score.class))
                .with(binder -> binder.bind(Score.class).toInstance(shared)));

    assertThat(worlds.create(RunMode.EDITOR).resource(Score.class)).isSameAs(shared);
    assertThatThrownBy(() -> worlds.builder(RunMode.EDITOR).resource(Score.class, new Score()))
        .hasMessageContaining("initially()");
  }

  static final class Purse {
    final Score score;
    @Inject World injected;

    @Inject
    Purse(Score score) {
      this.score = score;
    }
  }

  @Test
  void aResourceIsInjectedFromItsWorld() {
    World world = world(resource(Purse.class), resource(Score.class));
    assertThat(world.resource(Purse.class).score).isSameAs(world.resource(Score.class));
    assertThat(world.resource(Purse.class).injected).isSameAs(world);
  }

  static final class Sail {
    @Inject
    Sail(Wind wind) {}
  }

  @Test
  void aResourceThatGuiceCannotMakeCanStillBeGiven() {
    WorldFactory worlds = WorldFactory.of(resource(Sail.class));
    Sail sail = new Sail(null);

    assertThat(
            worlds.builder(RunMode.EDITOR).resource(Sail.class, sail).create().resource(Sail.class))
        .isSameAs(sail);
    assertThatThrownBy(() -> worlds.create(RunMode.EDITOR))
        .hasMessageContainingAll("No implementation", "Wind");
  }

  @ImplementedBy(Waves.class)
  interface Sea {}

  static final class Waves extends WorldModule implements Sea {}

  @ImplementedBy(Chart.class)
  interface Atlas {}

  static final class Chart implements Atlas {}

  @ProvidedBy(Buoys.class)
  static final class Buoy extends Component {
    int number;
  }

  static final class Buoys implements Provider<Buoy> {
    @Override
    public Buoy get() {
      Buoy buoy = new Buoy();
      buoy.number = 7;
      return buoy;
    }
  }

  @Test
  void implementedByAndProvidedByChooseWhatIsMade() {
    WorldFactory worlds =
        WorldFactory.of(module(Sea.class), resource(Atlas.class), component(Buoy.class));
    World world = worlds.create(RunMode.EDITOR);

    assertThat(((Waves) world.module(Sea.class)).world()).isSameAs(world);
    assertThat(world.resource(Atlas.class))
        .isInstanceOf(Chart.class)
        .isNotSameAs(worlds.create(RunMode.EDITOR).resource(Atlas.class));
    assertThat(add(world, Buoy.class).number).isEqualTo(7);
  }

  static final class Vane extends Component {
    @Inject Optional<Wind> wind;
  }

  private static OptionalBinder<Wind> optionalWind(Binder binder) {
    return OptionalBinder.newOptionalBinder(binder, Wind.class);
  }

  @Test
  void anOptionalBinderGivesAModuleIfItIsDeclared() {
    Module vanes = Modules.combine(component(Vane.class), BindingsTest::optionalWind);
    World windy = world(vanes, binder -> WorldBinder.on(binder).module(Wind.class).to(Gusts.class));

    assertThat(add(windy, Vane.class).wind).containsSame(windy.module(Wind.class));
    assertThat(add(world(vanes), Vane.class).wind).isEmpty();
  }

  @Test
  void anOptionalBinderGivesAModuleADefault() {
    Module library =
        binder -> {
          WorldBinder.on(binder).providedModule(Wind.class);
          ComponentBinder.on(binder).noUpdate(Vane.class);
          optionalWind(binder).setDefault().to(Calm.class).in(WorldScoped.class);
        };
    World windy =
        world(
            library,
            binder -> optionalWind(binder).setBinding().to(Gusts.class).in(WorldScoped.class));

    assertThat(world(library).module(Wind.class)).isInstanceOf(Calm.class);
    assertThat(windy.module(Wind.class))
        .isInstanceOf(Gusts.class)
        .isSameAs(add(windy, Vane.class).wind.orElseThrow());
  }

  static final class Station extends Component {
    @Inject Set<Wind> all;
    @Inject Map<String, Wind> byName;
  }

  @Test
  void multibindingsGiveTheModulesOfTheSameWorld() {
    WorldFactory worlds =
        WorldFactory.of(
            module(Gusts.class),
            component(Station.class),
            binder -> {
              Multibinder.newSetBinder(binder, Wind.class).addBinding().to(Gusts.class);
              MapBinder.newMapBinder(binder, String.class, Wind.class)
                  .addBinding("north")
                  .to(Gusts.class);
            });
    for (World world : List.of(worlds.create(RunMode.EDITOR), worlds.create(RunMode.EDITOR))) {
      Station station = add(world, Station.class);
      assertThat(station.all).containsExactly(world.module(Gusts.class));
      assertThat(station.byName).containsEntry("north", world.module(Gusts.class));
    }
  }

  static final class Sign extends Component {
    final int height;

    @Inject(optional = true)
    Wind wind;

    World injected;

    @jakarta.inject.Inject
    Sign(@jakarta.inject.Named("height") int height) {
      this.height = height;
    }

    @jakarta.inject.Inject
    void setWorld(World world) {
      injected = world;
    }
  }

  @Test
  void jakartaAnnotationsQualifiersConstantsAndOptionalInjectionWork() {
    World world =
        world(component(Sign.class), binder -> Names.bindProperties(binder, Map.of("height", "3")));
    Sign sign = add(world, Sign.class);

    assertThat(sign.height).isEqualTo(3);
    assertThat(sign.injected).isSameAs(world);
    assertThat(sign.wind).isNull();
  }
}
