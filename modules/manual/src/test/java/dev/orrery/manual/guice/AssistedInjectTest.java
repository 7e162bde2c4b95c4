package dev.orrery.manual.guice;

import static dev.orrery.manual.guice.Games.component;
import static dev.orrery.manual.guice.Games.module;
import static dev.orrery.manual.guice.Games.refusal;
import static dev.orrery.manual.guice.Games.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.assistedinject.Assisted;
import com.google.inject.assistedinject.AssistedInject;
import com.google.inject.assistedinject.FactoryModuleBuilder;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import org.junit.jupiter.api.Test;

@SuppressWarnings("UnusedVariable") // A parameter may be there only for Guice to inject.
class AssistedInjectTest {
  static final class Route {
    final World world;

    @Inject
    Route(World world, @Assisted int length) {
      this.world = world;
    }
  }

  interface Routes {
    Route create(int length);
  }

  static final class Trail {
    final World world;

    @Inject
    Trail(@Assisted World world) {
      this.world = world;
    }
  }

  interface Trails {
    Trail create(World world);
  }

  private static Module factory(Class<?> type) {
    return new FactoryModuleBuilder().build(type);
  }

  static final class Planner extends WorldModule {
    @Inject Routes routes;
  }

  static final class Scout extends WorldModule {
    @Inject Trails trails;
  }

  static final class Surveyor extends WorldModule {
    final Route route;

    @Inject
    Surveyor(Routes routes) {
      route = routes.create(3);
    }
  }

  @Test
  void aFactoryThatNeedsAWorldLaterIsRefused() {
    assertThat(refusal(module(Planner.class), factory(Routes.class)))
        .contains("Routes", "is an AssistedInject factory", "as an @Assisted parameter");
    assertThat(refusal(WorldBinder::on, factory(Routes.class)))
        .contains("is an AssistedInject factory");
    assertThat(refusal(module(Surveyor.class), module(Planner.class), factory(Routes.class)))
        .contains("is an AssistedInject factory");
  }

  @Test
  void aFactoryCanBePassedTheWorld() {
    World world = world(module(Scout.class), factory(Trails.class));
    assertThat(world.module(Scout.class).trails.create(world).world).isSameAs(world);
  }

  @Test
  void aFactoryThatIsUsedOnlyInAConstructorGetsTheWorld() {
    World world = world(module(Surveyor.class), factory(Routes.class));
    assertThat(world.module(Surveyor.class).route.world).isSameAs(world);
  }

  static final class Shell extends Component {
    @Inject
    Shell(@Assisted int speed) {}
  }

  @Test
  void aComponentsInjectConstructorMayNotHaveAssistedParameters() {
    assertThat(refusal(component(Shell.class)))
        .contains("1 problem", "Shell has @Assisted parameters", "Set those fields after add()");
  }

  static final class Shot extends Component {
    final int speed;

    @AssistedInject
    Shot(@Assisted int speed) {
      this.speed = speed;
    }
  }

  interface Shots {
    Shot create(int speed);
  }

  @Test
  void aComponentFromAFactoryIsAddedAsAnInstance() {
    Injector injector = Guice.createInjector(component(Shot.class), factory(Shots.class));
    GameObject object =
        injector.getInstance(WorldFactory.class).create(RunMode.EDITOR).createObject("");
    object.add(injector.getInstance(Shots.class).create(4));

    assertThat(object.require(Shot.class).speed).isEqualTo(4);
    assertThatThrownBy(() -> object.add(Shot.class))
        .hasMessageContaining("pass what the factory makes to add()");
  }
}
