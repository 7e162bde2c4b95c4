package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Binder;
import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.Provider;
import com.google.inject.Singleton;
import com.google.inject.util.Modules;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorldScopeTest {
  interface Wind {}

  interface Tide {}

  static final class Gusts extends WorldModule implements Wind {}

  @WorldScoped
  static final class Cache {
    @Inject World world;
  }

  static final class Helper {
    @Inject Cache cache;
  }

  static final class Sailor extends WorldModule {
    @Inject Gusts gusts;
    @Inject Cache cache;
    @Inject Helper helper;
  }

  @Singleton
  static final class Leaky {
    @Inject Helper helper;
  }

  static final class UsesSingleton extends WorldModule {
    @Inject Leaky leaky;
  }

  static final class UsesProvider extends WorldModule {
    @Inject Provider<Helper> helpers;
  }

  @Singleton
  static final class Locator {
    final World world;

    @Inject
    Locator(Injector injector) {
      world = injector.getInstance(World.class);
    }
  }

  static final class UsesLocator extends WorldModule {
    @Inject Locator locator;
  }

  static final class TidalWind extends WorldModule implements Wind {
    final Tide tide;

    @Inject
    TidalWind(Tide tide) {
      this.tide = tide;
    }
  }

  static final class WindyTide extends WorldModule implements Tide {
    final Wind wind;

    @Inject
    WindyTide(Wind wind) {
      this.wind = wind;
    }
  }

  static final class Fetcher extends WorldModule {
    @Inject
    Fetcher(Injector injector) {
      injector.getInstance(Gusts.class);
    }
  }

  private static final Module WIND =
      binder -> WorldBinder.on(binder).module(Wind.class).to(Gusts.class);

  @Test
  void eachWorldHasItsOwnModulesAndScopedHelpers() {
    WorldFactory worlds = Worlds.factory(WIND, Worlds.module(Sailor.class));
    List<World> both = List.of(worlds.create(RunMode.EDITOR), worlds.create(RunMode.EDITOR));
    for (World world : both) {
      Sailor sailor = world.module(Sailor.class);
      assertThat(sailor.gusts).isSameAs(world.module(Wind.class));
      assertThat(sailor.gusts.world()).isSameAs(world).isSameAs(sailor.cache.world);
      assertThat(sailor.helper.cache).isSameAs(sailor.cache);
    }
  }

  @Test
  void aSingletonOrAProviderThatReachesIntoAWorldIsRefused() {
    assertThatThrownBy(
            () ->
                Worlds.factory(
                    Worlds.module(UsesSingleton.class), Worlds.module(UsesProvider.class)))
        .isInstanceOf(CreationException.class)
        .hasMessageContainingAll(
            "2 problems",
            "Leaky",
            "is a singleton",
            "UsesProvider",
            "injects a Provider",
            "Cache, of which each world has its own");
  }

  @Test
  void aSingletonCannotFetchAWorldFromTheInjectorEither() {
    assertThatThrownBy(() -> Worlds.simulation(Worlds.module(UsesLocator.class)))
        .hasMessageContainingAll("Locator", "belongs to a world");
  }

  @Test
  void injectingAModuleThatIsNotBoundIsRefused() {
    assertThatThrownBy(() -> Worlds.factory(Worlds.module(Sailor.class)))
        .hasMessageContainingAll("Gusts is injected by", "Sailor", "second copy");
  }

  @Test
  void aCycleThatGuiceWouldProxyIsRefused() {
    assertThatThrownBy(
            () ->
                Worlds.factory(
                    binder -> {
                      WorldBinder.on(binder).module(Wind.class).to(TidalWind.class);
                      WorldBinder.on(binder).module(Tide.class).to(WindyTide.class);
                    }))
        .hasMessageContainingAll(
            "inject each other in a cycle", "TidalWind", "WindyTide", "world().module(");
  }

  @Test
  void aModuleBoundOutsideTheScopeIsRefused() {
    assertThatThrownBy(
            () ->
                Worlds.factory(
                    Modules.override(Worlds.module(Gusts.class))
                        .with(binder -> binder.bind(Gusts.class).in(Singleton.class))))
        .hasMessageContaining("bound outside the world's scope");
  }

  @Test
  void aClassThatIsNoModuleIsRefused() {
    assertThatThrownBy(() -> Worlds.factory(Worlds.module(Helper.class)))
        .hasMessageContaining("Make it extend WorldModule");
  }

  @Test
  void oneModuleInstanceCannotServeTwoWorlds() {
    WorldFactory worlds =
        Worlds.factory(
            Modules.override(WIND).with(binder -> binder.bind(Wind.class).toInstance(new Gusts())));
    World first = worlds.builder(RunMode.EDITOR).name("first").create();
    assertThatThrownBy(() -> worlds.create(RunMode.EDITOR))
        .hasMessageContaining("already a module of " + first);
  }

  @Test
  void theInjectorAloneGivesOutNothingOfAWorld() {
    Injector injector = Guice.createInjector(WIND);
    injector.getInstance(WorldFactory.class).create(RunMode.EDITOR);
    assertThatThrownBy(() -> injector.getInstance(Wind.class))
        .hasMessageContainingAll("belongs to a world", "world.module(");
  }

  @Test
  void anInjectorThatDeclaresNoWorldSaysWhatToCall() {
    assertThatThrownBy(() -> Guice.createInjector().getInstance(WorldFactory.class))
        .hasMessageContaining("WorldBinder.on(binder())");
  }

  @Test
  void worldsCanBeWiredInAStrictInjector() {
    World world =
        Worlds.simulation(
            WIND,
            Worlds.threads(1),
            Binder::requireExplicitBindings,
            Binder::disableCircularProxies);
    assertThat(world.module(Wind.class)).isInstanceOf(Gusts.class);
  }

  @Test
  void aBoundSingletonThatReachesIntoAWorldIsRefusedThoughNoModuleUsesIt() {
    assertThatThrownBy(() -> Worlds.factory(binder -> binder.bind(Leaky.class)))
        .hasMessageContainingAll("Leaky", "is a singleton");
  }

  @Test
  void aResourceThatStartsFromASingletonMayNotReachIntoAWorld() {
    Module leakyStart =
        binder -> WorldBinder.on(binder).resource(Object.class).initially().to(Leaky.class);
    assertThatThrownBy(() -> Worlds.factory(leakyStart))
        .hasMessageContainingAll("Leaky", "is a singleton");
  }

  @Test
  void aModuleThatOnlyAProviderFetchesIsRefusedWithTheWorld() {
    assertThatThrownBy(
            () ->
                Worlds.simulation(
                    Worlds.module(Fetcher.class),
                    binder -> binder.bind(Gusts.class).in(WorldScoped.class)))
        .hasMessageContainingAll("Gusts is injected by a provider", "second copy");
  }

  @Test
  void aModuleInstanceIsInitializedAndServesAnotherWorldOnceItsOwnHasClosed() {
    Gusts gusts = new Gusts();
    WorldFactory worlds =
        Worlds.factory(
            Modules.override(WIND).with(binder -> binder.bind(Wind.class).toInstance(gusts)));
    worlds.create(RunMode.EDITOR).close();
    World second = worlds.create(RunMode.EDITOR);

    assertThat(gusts.world()).isSameAs(second);
    assertThat(second.modules()).containsOnlyOnce(gusts);
  }

  @Test
  void aChildInjectorCanDeclareTheWorlds() {
    Injector child = Guice.createInjector().createChildInjector(WIND);
    World world = child.getInstance(WorldFactory.class).create(RunMode.EDITOR);
    assertThat(world.module(Wind.class)).isInstanceOf(Gusts.class);
  }
}
