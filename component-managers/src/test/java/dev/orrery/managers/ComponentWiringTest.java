package dev.orrery.managers;

import static dev.orrery.managers.Data.HEALTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.CreationException;
import com.google.inject.Inject;
import com.google.inject.Module;
import com.google.inject.matcher.Matchers;
import com.google.inject.spi.ProvisionListener;
import com.google.inject.util.Modules;
import dev.orrery.managers.Data.Health;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import dev.orrery.world.WorldScoped;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ComponentWiringTest {
  static final class Door extends Component {}

  abstract static class Shape extends Component {}

  static final class DoorManager extends ComponentManager<Door> {
    DoorManager() {
      super(Door.class);
    }
  }

  static final class Porter extends WorldModule {
    @Inject DoorManager byClass;
    @Inject ComponentManager<Door> byType;
  }

  static final class Injected extends Component {
    final Journal journal;

    @Inject
    Injected(Journal journal) {
      this.journal = journal;
    }
  }

  static final class Member extends Component {
    final int number;
    @Inject Journal journal;

    Member(int number) {
      this.number = number;
    }
  }

  static final class Needy extends Component {
    @Inject Runnable unbound;
  }

  static final class Deaf extends Component {
    @OnMessage
    void on(String first, String second) {}
  }

  static final class Stray extends WorldModule {}

  static final class ByField extends Component {
    @Inject Stray stray;
  }

  static final class ByConstructor extends Component {
    final Stray stray;

    @Inject
    ByConstructor(Stray stray) {
      this.stray = stray;
    }
  }

  static final class Healths extends DataManager<Health> {
    Healths() {
      super(HEALTH);
    }

    int points(long id) {
      return read(access().require(id)).points();
    }
  }

  private static final Module PLAIN = binder -> ComponentBinder.on(binder).noUpdate(Door.class);
  private static final Module CUSTOM =
      binder -> ComponentBinder.on(binder).custom(Door.class, DoorManager.class);

  private static World world(Module... modules) {
    return Worlds.simulation(components -> {}, modules);
  }

  @Test
  void bindingTheSameManagerTwiceIsHarmless() {
    World world =
        Worlds.simulation(
            components ->
                IntStream.range(0, 2)
                    .forEach(
                        i -> {
                          Data.bind(components);
                          components.custom(Door.class, DoorManager.class);
                        }));
    Probe.named(world, "a");
    assertThat(Worlds.step(world)).containsOnlyOnce("a update");
  }

  @Test
  void overrideSwapsAManagerEitherWay() {
    assertThat(world(Modules.override(PLAIN).with(CUSTOM)).module(DoorManager.class).kind())
        .isEqualTo(ManagerKind.CUSTOM);
    World plain = world(Modules.override(CUSTOM).with(PLAIN));
    assertThat(plain.findModule(DoorManager.class)).isNull();
    assertThat(plain.module(Entities.class).manager(Door.class).kind())
        .isEqualTo(ManagerKind.NO_UPDATE);
  }

  @Test
  void twoPoliciesForOneTypeAreTwoManagers() {
    assertThatThrownBy(
            () ->
                world(
                    PLAIN,
                    binder ->
                        ComponentBinder.on(binder)
                            .noUpdate(Door.class)
                            .storage(StoragePolicy.COMPACT)))
        .hasMessageContaining("needs exactly one");
  }

  @Test
  @SuppressWarnings("unchecked") // Only a cast can bind a manager to the wrong type.
  void everyWrongBindingIsReportedAtOnceWithItsSourceLine() {
    Class<? extends ComponentManager<Probe>> wrong =
        (Class<? extends ComponentManager<Probe>>) (Class<?>) DoorManager.class;
    assertThatThrownBy(
            () ->
                Worlds.factory(
                    components -> {
                      components.custom(Probe.class, wrong);
                      components.noUpdate(Shape.class);
                    },
                    PLAIN,
                    CUSTOM))
        .isInstanceOfSatisfying(
            CreationException.class,
            failure ->
                assertThat(failure.getErrorMessages())
                    .hasSize(3)
                    .allMatch(
                        message -> message.getSource().contains("(ComponentWiringTest.java:")))
        .hasMessageContainingAll(
            "Door: every component type needs exactly one",
            "DoorManager manages",
            "Shape is abstract");
  }

  @Test
  void aComponentWithoutAManagerNamesTheLineThatWouldBindIt() {
    World world = world();
    GameObject gate = world.createObject("gate");
    assertThatThrownBy(() -> gate.add(Door.class))
        .hasMessageContainingAll(
            "No manager is bound", "\"gate\"", "ComponentBinder.on(binder()).noUpdate(Door.class)");
    assertThatThrownBy(() -> world.module(Entities.class).spawn(Data.HEALTH))
        .hasMessageContaining("ComponentBinder.on(binder()).data(Health.class)");
    assertThat(world.objectCount()).isOne();
  }

  @Test
  void aManagerBoundAsAPlainModuleIsRefused() {
    Module plainModule = binder -> WorldBinder.on(binder).module(DoorManager.class);
    assertThatThrownBy(() -> world(plainModule)).hasMessageContaining("bound as a plain module");
    assertThatThrownBy(() -> world(plainModule, PLAIN)).hasMessageContaining("is a second manager");
  }

  @Test
  void aManagerIsOneInstanceHoweverItIsInjected() {
    World world = world(CUSTOM, binder -> WorldBinder.on(binder).module(Porter.class));
    assertThat(world.module(Porter.class).byType)
        .isSameAs(world.module(Porter.class).byClass)
        .isSameAs(world.module(DoorManager.class));
  }

  @Test
  void componentsAreInjectedFromTheirOwnWorld() {
    WorldFactory worlds =
        Worlds.factory(
            components -> {
              components.noUpdate(Injected.class);
              components.noUpdate(Member.class);
            });
    for (World world : List.of(worlds.create(RunMode.EDITOR), worlds.create(RunMode.EDITOR))) {
      GameObject object = world.createObject("a");
      assertThat(world.resource(Journal.class))
          .isSameAs(object.add(Injected.class).journal)
          .isSameAs(object.add(new Member(1)).journal);
      assertThatThrownBy(() -> object.add(Member.class))
          .hasMessageContaining("neither a no-argument nor an @Inject constructor");
    }
  }

  @Test
  void aComponentWithoutInjectionCostsNoGuiceCall() {
    List<Object> provided = new ArrayList<>();
    World world =
        world(
            PLAIN,
            binder ->
                binder.bindListener(
                    Matchers.any(),
                    new ProvisionListener() {
                      @Override
                      public <T> void onProvision(ProvisionInvocation<T> invocation) {
                        provided.add(invocation.provision());
                      }
                    }));
    assertThat(provided).isNotEmpty();
    provided.clear();
    world.createObject("a").add(Door.class);
    assertThat(provided).isEmpty();
  }

  @Test
  void aComponentThatCouldNotWorkFailsWithTheInjector() {
    assertThatThrownBy(
            () ->
                Worlds.factory(
                    components -> {
                      components.noUpdate(Needy.class);
                      components.noUpdate(Deaf.class);
                    }))
        .hasMessageContainingAll(
            "Needy", "cannot be injected", "Deaf.on cannot be an @OnMessage handler");
  }

  @Test
  void contradictoryOrOrphanedOptionsFailWithTheInjector() {
    assertThatThrownBy(
            () ->
                Worlds.factory(
                    components -> {
                      Data.bind(components);
                      components.group("ui", Data.Health.class);
                      components.group("ai", Data.Health.class);
                      components.trackChanges(Door.class);
                    }))
        .hasMessageContainingAll(
            "but a type has one", "a type with no manager", "(ComponentWiringTest.java:");
  }

  @Test
  void aComponentWithAScopeIsRefused() {
    assertThatThrownBy(
            () ->
                Worlds.factory(
                    components -> components.noUpdate(Injected.class),
                    binder -> binder.bind(Injected.class).in(WorldScoped.class)))
        .hasMessageContainingAll("Injected has a scope", "each add() needs a new one");
  }

  @Test
  void aComponentMayNotInjectAModuleThatIsNotBound() {
    assertThatThrownBy(
            () ->
                Worlds.factory(
                    components -> {
                      components.noUpdate(ByField.class);
                      components.noUpdate(ByConstructor.class);
                    }))
        .hasMessageContainingAll("2 problems", "ByField", "ByConstructor", "second copy");
  }

  @Test
  void aComponentMadeByClassHasItsMembersInjected() {
    World world =
        Worlds.simulation(
            components -> components.noUpdate(ByField.class),
            binder -> WorldBinder.on(binder).module(Stray.class));
    assertThat(world.createObject("a").add(ByField.class).stray)
        .isSameAs(world.module(Stray.class));
  }

  @Test
  void simpleManagersThatUpdateAtDifferentTimesAreTwoManagers() {
    assertThatThrownBy(
            () ->
                Worlds.factory(
                    components -> {
                      components.simple(Probe.class, UpdateType.ALWAYS);
                      components.simple(Probe.class, UpdateType.WHEN_SIMULATING);
                    }))
        .hasMessageContaining("needs exactly one");
  }

  @Test
  void aDataTypeCanHaveAManagerClassThatReachesItsRows() {
    World world = Worlds.simulation(components -> components.data(Health.class, Healths.class));
    Healths healths = world.module(Healths.class);
    long id = world.createObject("a").id();
    healths.add(id, new Health(7));

    assertThat(healths.points(id)).isEqualTo(7);
    assertThat(world.module(Entities.class).manager(HEALTH)).isSameAs(healths);
    assertThatThrownBy(() -> new Healths().has(id)).hasMessageContaining("not in a world yet");
  }
}
