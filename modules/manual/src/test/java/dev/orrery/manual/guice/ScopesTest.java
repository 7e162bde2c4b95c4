package dev.orrery.manual.guice;

import static dev.orrery.manual.guice.Games.add;
import static dev.orrery.manual.guice.Games.component;
import static dev.orrery.manual.guice.Games.module;
import static dev.orrery.manual.guice.Games.refusal;
import static dev.orrery.manual.guice.Games.resource;
import static dev.orrery.manual.guice.Games.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.MembersInjector;
import com.google.inject.Provider;
import com.google.inject.Scope;
import com.google.inject.Singleton;
import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Nothing that outlives a world may hold its things, by whatever way it comes to them. */
@SuppressWarnings("UnusedVariable") // A parameter may be there only for Guice to inject.
class ScopesTest {
  static final class Helper {
    @Inject World world;
  }

  @jakarta.inject.Singleton
  static final class ByJakarta {
    @Inject jakarta.inject.Provider<Helper> helpers;
  }

  @Singleton
  static final class ByMembers {
    @Inject
    ByMembers(MembersInjector<Helper> helpers) {}
  }

  @Test
  void aSingletonMayNotReachAWorldThroughAProviderOrAMembersInjector() {
    for (Class<?> singleton : List.of(ByJakarta.class, ByMembers.class)) {
      assertThat(refusal(WorldBinder::on, binder -> binder.bind(singleton)))
          .contains(
              singleton.getSimpleName(),
              "is a singleton",
              "World, of which each world has its own");
    }
  }

  interface Wind {}

  static final class Gusts extends WorldModule implements Wind {}

  @Test
  void aSingletonLinkToAModuleIsRefused() {
    assertThat(
            refusal(
                module(Gusts.class),
                binder -> binder.bind(Wind.class).to(Gusts.class).in(Singleton.class)))
        .contains("Wind", "is a singleton", "Gusts");
  }

  static final class InjectsOnce extends WorldModule {
    final Helper helper = new Helper();

    @Inject
    InjectsOnce(MembersInjector<Helper> helpers) {
      helpers.injectMembers(helper);
    }
  }

  static final class InjectsLater extends WorldModule {
    @Inject MembersInjector<Helper> helpers;
  }

  @Test
  void aModuleMayUseAMembersInjectorThatNeedsItsWorldButNotKeepIt() {
    World world = world(module(InjectsOnce.class));
    assertThat(world.module(InjectsOnce.class).helper.world).isSameAs(world);
    assertThat(refusal(module(InjectsLater.class))).contains("keeps a MembersInjector");
  }

  @Singleton
  static final class Cache {
    @Inject World world;
  }

  static final class Fetcher extends WorldModule {
    @Inject
    Fetcher(Injector injector) {
      injector.getInstance(Cache.class);
    }
  }

  @Test
  void aSingletonThatAModuleFetchesFromTheInjectorGetsNothingOfItsWorld() {
    assertThatThrownBy(() -> world(module(Fetcher.class)))
        .hasMessageContainingAll("Cache", "A singleton cannot have it");
  }

  static final class Statics {
    @Inject static Provider<World> worlds;
  }

  static final class Titles extends Component {
    @Inject static String title;
  }

  @Test
  void staticInjectionWorksButMayNotReachAWorld() {
    world(
        component(Titles.class),
        binder -> {
          binder.bind(String.class).toInstance("Orrery");
          binder.requestStaticInjection(Titles.class);
        });

    assertThat(Titles.title).isEqualTo("Orrery");
    assertThat(refusal(WorldBinder::on, binder -> binder.requestStaticInjection(Statics.class)))
        .contains("Statics", "is injected once for all worlds");
  }

  static final class Launcher {
    @Inject WorldFactory worlds;
  }

  @Test
  void requestedInjectionGivesTheFactoryButMayNotReachAWorld() {
    Launcher launcher = new Launcher();
    Guice.createInjector(binder -> binder.requestInjection(launcher), resource(Helper.class));
    World world = launcher.worlds.create(RunMode.EDITOR);

    assertThat(world.resource(Helper.class).world).isSameAs(world);
    assertThat(refusal(WorldBinder::on, binder -> binder.requestInjection(new ByJakarta())))
        .contains("is injected once for all worlds");
  }

  /** A scope of the user's, which counts what is asked of it. */
  static final class Counting implements Scope {
    int calls;

    @Override
    public <T> Provider<T> scope(Key<T> key, Provider<T> unscoped) {
      return () -> {
        calls++;
        return unscoped.get();
      };
    }
  }

  static final class Door extends Component {
    @Inject Helper helper;
  }

  @Singleton
  static final class OnlyDoor extends Component {}

  @Test
  void aCustomScopeServesHelpersButNotComponentsOrModules() {
    Counting scope = new Counting();
    add(world(component(Door.class), binder -> binder.bind(Helper.class).in(scope)), Door.class);

    assertThat(scope.calls).isOne();
    assertThat(refusal(component(Door.class), binder -> binder.bind(Door.class).in(scope)))
        .contains("Door has a scope");
    assertThat(
            refusal(
                binder -> WorldBinder.on(binder).providedModule(Gusts.class),
                binder -> binder.bind(Gusts.class).in(scope)))
        .contains("outside the world's scope");
  }

  @Test
  void aScopeAnnotationOnAComponentIsRefused() {
    assertThat(refusal(component(OnlyDoor.class)))
        .contains("OnlyDoor has a scope", "Remove the scope");
  }
}
