package dev.orrery.manual.guice;

import static dev.orrery.manual.guice.Games.component;
import static dev.orrery.manual.guice.Games.module;
import static dev.orrery.manual.guice.Games.refusal;
import static dev.orrery.manual.guice.Games.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.PrivateModule;
import com.google.inject.Singleton;
import com.google.inject.name.Named;
import com.google.inject.name.Names;
import dev.orrery.world.Component;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import dev.orrery.world.WorldScoped;
import java.lang.annotation.Annotation;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Private modules and child injectors. */
class NestedInjectorsTest {
  static final class Door extends Component {}

  static final class Hidden extends PrivateModule {
    private final Module contents;
    private final Key<?> exposed;

    Hidden(Module contents, Key<?> exposed) {
      this.contents = contents;
      this.exposed = exposed;
    }

    @Override
    protected void configure() {
      install(contents);
      expose(exposed);
    }
  }

  static final class Cache {
    @Inject World world;
    @Inject String name;
  }

  static final class Front {
    @Inject Cache cache;
  }

  private static Key<Front> front(String name) {
    return Key.get(Front.class, Names.named(name));
  }

  private static Module cache(String name, Class<? extends Annotation> scope) {
    return new Hidden(
        binder -> {
          binder.bind(String.class).toInstance(name);
          binder.bind(Cache.class).in(scope);
          binder.bind(front(name)).to(Front.class);
        },
        front(name));
  }

  static final class Robot extends WorldModule {
    @Inject
    @Named("left")
    Front left;

    @Inject
    @Named("right")
    Front right;
  }

  @Test
  void twoPrivateModulesEachHaveTheirOwnWorldScopedInstanceOfOneKey() {
    World world =
        world(
            module(Robot.class),
            cache("left", WorldScoped.class),
            cache("right", WorldScoped.class));
    Robot robot = world.module(Robot.class);

    assertThat(List.of(robot.left.cache.name, robot.right.cache.name))
        .containsExactly("left", "right");
    assertThat(robot.right.cache.world).isSameAs(world);
  }

  @Test
  void aSingletonInsideAPrivateModuleMayNotReachAWorld() {
    assertThat(refusal(WorldBinder::on, cache("left", Singleton.class)))
        .contains("Cache", "is a singleton", "World, of which each world has its own");
  }

  @Singleton
  static final class Outside {
    @Inject
    @Named("left")
    Front left;
  }

  @Test
  void aSingletonMayNotReachAWorldThroughWhatAPrivateModuleExposes() {
    assertThat(
            refusal(
                WorldBinder::on,
                cache("left", WorldScoped.class),
                binder -> binder.bind(Outside.class)))
        .contains("Outside", "is a singleton", "Cache");
  }

  static final class Radio extends WorldModule {
    @Inject String station;
  }

  static final class Listener extends WorldModule {
    @Inject Radio radio;
  }

  @Test
  void aPrivateModuleCanExposeAWorldModule() {
    Module radio =
        binder -> {
          binder.bind(String.class).toInstance("jazz");
          binder.bind(Radio.class).in(WorldScoped.class);
        };
    World world =
        world(
            new Hidden(radio, Key.get(Radio.class)),
            binder -> WorldBinder.on(binder).providedModule(Radio.class),
            module(Listener.class));

    assertThat(world.module(Listener.class).radio).isSameAs(world.module(Radio.class));
    assertThat(world.module(Radio.class).station).isEqualTo("jazz");
    assertThat(world.module(Radio.class).world()).isSameAs(world);
  }

  @Test
  void aPrivateModuleOrAChildInjectorCanDeclareEverything() {
    Injector child = Guice.createInjector().createChildInjector(component(Door.class));

    assertThat(child.getInstance(WorldFactory.class).componentTypes()).containsExactly(Door.class);
    assertThat(
            WorldFactory.of(new Hidden(component(Door.class), Key.get(WorldFactory.class)))
                .componentTypes())
        .containsExactly(Door.class);
  }

  @Test
  void neitherCanAddToTheDeclarationsAroundIt() {
    Module doors = binder -> binder.newPrivateBinder().install(component(Door.class));

    assertThat(refusal(WorldBinder::on, doors))
        .contains("is declared in one injector", "Move its WorldBinder");
    assertThatThrownBy(
            () -> Guice.createInjector(WorldBinder::on).createChildInjector(component(Door.class)))
        .isInstanceOf(CreationException.class)
        .hasMessageContaining("is declared in one injector");
  }
}
