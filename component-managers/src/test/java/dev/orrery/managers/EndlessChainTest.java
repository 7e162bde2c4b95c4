package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndlessChainTest {
  record Alarm() {}

  record Countdown(int left) {}

  static final class Guard extends Component {
    int counted;

    @OnMessage
    void on(Alarm alarm) {
      // A change of the world at every depth, which an overflowing stack could cut short.
      owner().createChild("shout").add(Guard.class).owner().destroy();
      owner().parent().sendDown(alarm);
    }

    @OnMessage
    void on(Countdown countdown) {
      counted++;
      if (countdown.left() > 1) {
        owner().send(new Countdown(countdown.left() - 1));
      }
    }
  }

  static class Echo implements Hook<Guard> {
    @Override
    public void onChange(long id, Guard guard) {
      guard.markChanged();
    }
  }

  static final class SecondEcho extends Echo {}

  private final List<WorldException> failures = new ArrayList<>();
  private final WorldFactory worlds =
      Worlds.factory(
          components -> {
            components.noUpdate(Guard.class);
            components.hook(Guard.class, Echo.class);
            components.hook(Guard.class, SecondEcho.class);
          });

  private static GameObject squad(World world, int guards) {
    GameObject squad = world.createObject("squad");
    for (int i = 0; i < guards; i++) {
      squad.createChild("guard").add(Guard.class);
    }
    world.update(1);
    return squad;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 50})
  void aMessageLoopFailsByNameAndLeavesTheWorldWhole(int guards) {
    World world = worlds.create(RunMode.SIMULATION);
    GameObject squad = squad(world, guards);

    assertThatThrownBy(() -> squad.sendDown(new Alarm()))
        .isInstanceOf(WorldException.class)
        .hasMessageContainingAll(
            "Endless messages", Alarm.class.getName(), "handler on(Alarm)", "\"guard\"", "post()")
        .hasNoSuppressedExceptions();

    assertThat(world.objectCount()).isEqualTo(guards + 1);
    assertThat(squad.sendDown(new Countdown(3))).isTrue();
    assertThat(squad.children()).allMatch(guard -> guard.require(Guard.class).counted == 3);
  }

  @Test
  void anErrorHandlerIsToldOfAMessageLoopOnce() {
    squad(worlds.builder(RunMode.SIMULATION).errorHandler(failures::add).create(), 3)
        .sendDown(new Alarm());

    assertThat(failures)
        .singleElement()
        .satisfies(failure -> assertThat(failure).hasMessageContaining("Endless messages"));
  }

  @Test
  void aDeepChainThatEndsIsNoError() {
    GameObject guard = squad(worlds.create(RunMode.SIMULATION), 1).firstChild();

    guard.send(new Countdown(600));

    assertThat(guard.require(Guard.class).counted).isEqualTo(600);
  }

  @Test
  void hooksThatSetEachOtherOffFailByName() {
    Guard guard =
        squad(worlds.builder(RunMode.SIMULATION).errorHandler(failures::add).create(), 1)
            .firstChild()
            .require(Guard.class);

    guard.markChanged();

    assertThat(failures)
        .hasSize(2)
        .allSatisfy(
            failure ->
                assertThat(failure)
                    .hasMessageContainingAll("Endless hooks", Guard.class.getName()));
  }
}
