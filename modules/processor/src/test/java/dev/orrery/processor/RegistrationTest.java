package dev.orrery.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegistrationTest {
  private Project project;

  @BeforeEach
  void createProject(@TempDir Path root) throws IOException {
    project = new Project(root);
  }

  @Test
  void eachComponentGetsTheManagerThatItsAnnotationDescribes() throws Exception {
    project
        .write(
            "game.Parts",
            """
            @ManagedComponent(storage = StoragePolicy.COMPACT) class Beacon extends Component {}
            @ManagedComponent class Spinner extends Component implements Updatable {
              int updates;
              public void update(float dt) { updates++; }
            }
            @ManagedComponent(update = UpdateType.ALWAYS) class Menu extends Spinner {}
            @ManagedComponent(manager = Shots.class) class Shot extends Component {}
            class Shots extends ComponentManager<Shot> {
              @Inject Shots(Entities entities) { super(Shot.class, StoragePolicy.COMPACT); }
            }
            """)
        .run(
            "game",
            """
            Spinner spinner = world.createObject("fan").add(Spinner.class);
            Menu menu = world.createObject("menu").add(Menu.class);
            world.update(1);
            world.setPaused(true);
            world.update(1);
            assertThat(List.of(spinner.updates, menu.updates)).containsExactly(1, 2);
            assertThat(entities.manager(Beacon.class).kind()).isEqualTo(ManagerKind.NO_UPDATE);
            assertThat(entities.manager(Beacon.class).storagePolicy())
                .isEqualTo(StoragePolicy.COMPACT);
            assertThat(entities.manager(Shot.class)).isSameAs(world.module(Shots.class));
            """);
  }

  @Test
  void theKindChoosesAManagerThatNeedsNoClass() throws Exception {
    project
        .write(
            "game.Parts",
            """
            abstract class Counter extends Component implements Updatable {
              int updates;
              public void update(float dt) { updates++; }
            }
            @ManagedComponent(kind = ManagerKind.SELECTIVE) class Door extends Counter {}
            @ManagedComponent(kind = ManagerKind.SETTINGS) class Rules extends Component {}
            @ManagedComponent(kind = ManagerKind.AMORTIZED, perStep = 1, storage = StoragePolicy.COMPACT)
            class Brain extends Counter {}
            """)
        .run(
            "game",
            """
            Brain first = world.createObject("").add(Brain.class);
            Brain second = world.createObject("").add(Brain.class);
            world.update(1);
            assertThat(List.of(first.updates, second.updates)).containsExactly(1, 0);
            assertThat(entities.manager(Door.class).kind()).isEqualTo(ManagerKind.SELECTIVE);
            assertThat(entities.manager(Rules.class).kind()).isEqualTo(ManagerKind.SETTINGS);
            """);
  }

  @Test
  void generatedCodeWorksInAStrictInjector() throws Exception {
    project
        .write(
            "game.Parts",
            """
            @ManagedComponent class Door extends Component {}
            @DataComponent record Heat(int degrees) {}
            record Opened() {}
            class Score {}
            @WorldSchema(
                groups = @WorldSchema.Group(name = "core", components = {Door.class, Heat.class}),
                events = Opened.class,
                resources = Score.class)
            interface Game {}
            """)
        .run(
            "game",
            """
            World strict = create(
                discovery, Binder::requireExplicitBindings, Binder::requireAtInjectOnConstructors);
            assertThat(GameWorld.of(strict).core().heatManager())
                .isSameAs(strict.module(HeatManager.class));
            """);
  }

  @Test
  void modulesHooksResourcesEventsAndMessagesAreRegistered() throws Exception {
    project
        .write("game.parts.Door", "@ManagedComponent public class Door extends Component {}")
        .write(
            "game.Services",
            """
            interface Wind {}
            @Registered(as = Wind.class) class Gusts extends WorldModule implements Wind {}
            @Registered(Role.RESOURCE) class Score { int doors; }
            @Registered(value = Role.RESOURCE, captured = false) class Mouse {}
            @Registered({Role.EVENT, Role.MESSAGE}) record Opened() {}
            abstract class Counter<T> implements Hook<T> {
              @Inject Score score;
              public void onAdd(long id, T component) { score.doors++; }
            }
            @Registered class DoorCounter extends Counter<game.parts.Door> {}
            """)
        .run(
            "game",
            """
            world.createObject("gate").add(game.parts.Door.class);
            world.update(1);
            assertThat(world.resource(Score.class).doors).isEqualTo(1);
            assertThat(world.module(Wind.class)).isInstanceOf(Gusts.class);
            WorldFactory worlds = Guice.createInjector(discovery).getInstance(WorldFactory.class);
            assertThat(worlds.eventTypes()).containsExactly(Opened.class);
            assertThat(worlds.messageTypes()).containsExactly(Opened.class);
            """);
    assertThat(project.generated.resolve("game/GameRegistrations.java"))
        .content()
        .contains("world.resource(Mouse.class).notCaptured();", "world.resource(Score.class);");
  }

  @Test
  void explicitBindingsMixUnderTheOneManagerRule() throws Exception {
    project
        .write(
            "acme.space_game.Spinner",
            """
            @ManagedComponent class Spinner extends Component implements Updatable {
              public void update(float dt) {}
            }
            """)
        .run(
            "acme.space_game",
            """
            com.google.inject.Module same = binder ->
                ComponentBinder.on(binder).simple(Spinner.class, UpdateType.WHEN_SIMULATING);
            com.google.inject.Module other = binder ->
                ComponentBinder.on(binder).noUpdate(Spinner.class);
            create(discovery, discovery, new SpaceGameRegistrations(), same).close();
            assertThatThrownBy(() -> create(discovery, other))
                .hasMessageContaining("every component type needs exactly one")
                .hasMessageContaining("SpaceGameRegistrations.java:");
            try (World still = create(com.google.inject.util.Modules.override(discovery).with(other))) {
              assertThat(still.module(Entities.class).manager(Spinner.class).kind())
                  .isEqualTo(ManagerKind.NO_UPDATE);
            }
            """);
  }

  @Test
  void updateOrderDoesNotFollowTheOrderOfInstallation() throws Exception {
    for (String name : List.of("a", "b")) {
      project.write(
          name + ".Step",
          """
          @Registered class Step extends WorldModule {
            protected void initialize(Schedule schedule) {
              schedule.add("step", step -> world().createObject(getClass().getName()));
            }
          }
          """);
    }
    project.run(
        "a",
        """
        try (World reversed = create(new b.BRegistrations(), new ARegistrations())) {
          for (World each : List.of(world, reversed)) {
            each.update(1);
            assertThat(each.roots()).map(GameObject::name).containsExactly("a.Step", "b.Step");
          }
        }
        """);
  }

  @Test
  void eachRegistrationAndTheTotalAreLoggedAtDebugLevel() throws Exception {
    project.write("game.A", "@DataComponent record A() {} @DataComponent record B() {}").build();
    Logger logger = Logger.getLogger("dev.orrery.managers.registration");
    List<String> lines = new ArrayList<>();
    logger.setLevel(Level.FINE);
    logger.setFilter(line -> !lines.add(line.getLevel() + " " + line.getMessage()));
    try {
      project.discoveredComponents();
    } finally {
      logger.setLevel(null);
      logger.setFilter(null);
    }
    assertThat(lines)
        .containsExactly(
            "FINE Registered game.A",
            "FINE Registered game.B",
            "FINE Types registered by game.GameRegistrations: 2",
            "FINE Types discovered in all: 2, packages: 1");
  }
}
