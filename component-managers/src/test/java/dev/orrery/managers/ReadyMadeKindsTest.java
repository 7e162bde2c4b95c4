package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.CreationException;
import com.google.inject.Inject;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Selective, amortized and settings managers that have no class of their own. */
class ReadyMadeKindsTest {
  static class Counter extends Component implements Updatable {
    int updates;

    @Override
    public void update(float dt) {
      updates++;
    }
  }

  static final class Door extends Counter {}

  static final class Brain extends Counter {}

  static final class Rules extends Component {}

  static final class Porter extends WorldModule {
    @Inject SelectiveComponentManager<Door> doors;
    @Inject AmortizedComponentManager<Brain> brains;
    @Inject SettingsComponentManager<Rules> rules;
  }

  static final class Doors extends SelectiveComponentManager<Door> {
    Doors() {
      super(Door.class, UpdateType.ALWAYS, StoragePolicy.FREE_LIST);
    }
  }

  private static final Module GAME =
      binder -> {
        ComponentBinder components = ComponentBinder.on(binder);
        components.selective(Door.class, UpdateType.WHEN_SIMULATING).storage(StoragePolicy.COMPACT);
        components.amortized(Brain.class, UpdateType.WHEN_SIMULATING, 2);
        components.settings(Rules.class);
        WorldBinder.on(binder).module(Porter.class);
      };

  // Bound twice, which is harmless.
  private final World world = create(GAME, binder -> GAME.configure(binder));
  private final Porter porter = world.module(Porter.class);

  private static World create(Module... modules) {
    return WorldFactory.of(modules).create(RunMode.SIMULATION);
  }

  @Test
  void aSelectiveManagerUpdatesWhatIsWoken() {
    Door woken = world.createObject("").add(Door.class);
    Door asleep = world.createObject("").add(Door.class);
    porter.doors.wake(woken);
    world.update(1);

    assertThat(List.of(woken.updates, asleep.updates)).containsExactly(1, 0);
    assertThat(porter.doors.storagePolicy()).isEqualTo(StoragePolicy.COMPACT);
  }

  @Test
  void anAmortizedManagerUpdatesItsNumberInAStep() {
    List<Brain> brains =
        Stream.generate(() -> world.createObject("").add(Brain.class)).limit(3).toList();
    world.update(1);

    assertThat(brains).extracting(brain -> brain.updates).containsExactly(1, 1, 0);
    assertThat(porter.brains).isSameAs(world.module(Entities.class).manager(Brain.class));
  }

  @Test
  void aSettingsManagerHoldsOneComponent() {
    Rules rules = world.createObject("").add(Rules.class);

    assertThat(porter.rules.require()).isSameAs(rules);
    assertThatThrownBy(() -> world.createObject("").add(Rules.class))
        .hasMessageContaining("Cannot add a second");
  }

  @Test
  void anAmortizedManagerThatWouldUpdateNothingFailsWithTheInjector() {
    assertThatThrownBy(
            () ->
                create(
                    binder ->
                        ComponentBinder.on(binder).amortized(Brain.class, UpdateType.ALWAYS, 0)))
        .isInstanceOf(CreationException.class)
        .hasMessageContaining("Pass at least 1");
  }

  @Test
  void anotherNumberOrKindIsASecondManager() {
    assertThatThrownBy(
            () ->
                create(
                    GAME,
                    binder ->
                        ComponentBinder.on(binder)
                            .amortized(Brain.class, UpdateType.WHEN_SIMULATING, 3)))
        .hasMessageContaining("needs exactly one");
    assertThatThrownBy(
            () ->
                create(
                    GAME,
                    binder ->
                        ComponentBinder.on(binder)
                            .simple(Door.class, UpdateType.WHEN_SIMULATING)
                            .storage(StoragePolicy.COMPACT)))
        .hasMessageContaining("needs exactly one");
  }

  @Test
  void anOverrideMustKeepTheKindThatIsInjected() {
    World custom =
        create(
            Modules.override(GAME)
                .with(binder -> ComponentBinder.on(binder).custom(Door.class, Doors.class)));

    assertThat(custom.module(Porter.class).doors).isSameAs(custom.module(Doors.class));
    assertThatThrownBy(
            () ->
                create(
                    Modules.override(GAME)
                        .with(binder -> ComponentBinder.on(binder).noUpdate(Door.class))))
        .hasMessageContaining("Override it with the same kind");
  }
}
