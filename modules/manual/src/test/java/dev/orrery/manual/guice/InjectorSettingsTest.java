package dev.orrery.manual.guice;

import static dev.orrery.manual.guice.Games.add;
import static dev.orrery.manual.guice.Games.component;
import static dev.orrery.manual.guice.Games.refusal;
import static dev.orrery.manual.guice.Games.resource;
import static dev.orrery.manual.guice.Games.world;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.Stage;
import dev.orrery.draw.input.ActionMap;
import dev.orrery.draw.input.ActionsModule;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.registration.DiscoveryModule;
import dev.orrery.manual.Library;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every Guice module of Orrery to the strictest settings that an injector can have. */
@SuppressWarnings("UnusedVariable") // A parameter may be there only for Guice to inject.
class InjectorSettingsTest {
  private static final Module STRICT =
      binder -> {
        binder.requireExplicitBindings();
        binder.requireAtInjectOnConstructors();
        binder.requireExactBindingAnnotations();
        binder.disableCircularProxies();
      };

  static List<Class<? extends Module>> orrerysModules() {
    // Discovery binds only what was generated, which the processor's tests run in a strict
    // injector.
    return Library.publicSubtypes(Module.class).stream()
        .filter(type -> type != DiscoveryModule.class)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("orrerysModules")
  void aModuleOfOrreryWorksInAStrictInjector(Class<? extends Module> type)
      throws ReflectiveOperationException {
    Module module =
        type == ActionsModule.class
            ? new ActionsModule(ActionMap.builder().build())
            : type.getConstructor().newInstance();
    Injector injector = Guice.createInjector(Stage.PRODUCTION, STRICT, module, ComponentBinder::on);
    WorldFactory worlds = injector.getInstance(WorldFactory.class);
    try (World world = worlds.create(RunMode.SIMULATION)) {
      world.update(1);
      for (Class<?> component : worlds.componentTypes()) {
        if (Component.class.isAssignableFrom(component)) {
          assertThat(add(world, component.asSubclass(Component.class))).isInstanceOf(component);
        }
      }
      assertThat(world.modules()).isNotEmpty();
    }
  }

  static final class Plain extends Component {}

  static final class ByConstructor extends Component {
    final World injected;

    @Inject
    ByConstructor(World world) {
      injected = world;
    }
  }

  static final class Score {
    @Inject World injected;
  }

  @ParameterizedTest
  @EnumSource(names = {"DEVELOPMENT", "PRODUCTION"})
  void componentsAndResourcesNeedNothingMoreInAStrictInjector(Stage stage) {
    Injector injector =
        Guice.createInjector(
            stage,
            STRICT,
            component(Plain.class),
            component(ByConstructor.class),
            resource(Score.class));
    World world = injector.getInstance(WorldFactory.class).create(RunMode.SIMULATION);

    assertThat(add(world, Plain.class).world()).isSameAs(world);
    assertThat(add(world, ByConstructor.class).injected).isSameAs(world);
    assertThat(world.resource(Score.class).injected).isSameAs(world);
  }

  static final class Unbound {}

  static final class Needy extends Component {
    @Inject
    Needy(Unbound unbound) {}
  }

  @Test
  void aStrictInjectorStillRefusesWhatAComponentInjects() {
    assertThat(refusal(STRICT, component(Needy.class)))
        .contains("Needy cannot be injected", "Unbound");
  }

  @Test
  void theToolStageMakesNoFactoryAndShowsTheBindings() {
    assertThat(Guice.createInjector(Stage.TOOL, new SnapshotModule()).getBindings())
        .containsKeys(Key.get(WorldFactory.class), Key.get(Snapshots.class));
  }
}
