package dev.orrery.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.gameplay.Game.Listener;
import dev.orrery.gameplay.StateMachine.Changed;
import dev.orrery.gameplay.StateMachine.State;
import dev.orrery.world.GameObject;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class StateMachineTest {
  private final Game game = new Game();
  private final GameObject guard = game.world.createObject("guard");
  private final GameObject alarm = guard.createChild("alarm");
  private final Listener first = guard.add(Listener.class);
  private final StateMachine mind =
      guard
          .add(StateMachine.class)
          .addState(new State("patrol"))
          .addState(new State("chase").withTimeout(1, "patrol").withObject(alarm))
          .addState(new State("dead"))
          .addTransition("patrol", "seen", "chase")
          .addTransition(StateMachine.ANY, "hit", "dead");
  private final Listener last = guard.add(Listener.class);

  @Test
  void followsEventsAndTimeoutsAndSwitchesObjects() {
    game.run(1);
    assertThat(alarm.isEnabled()).isFalse();
    assertThat(mind.fire("seen")).isTrue();
    assertThat(mind.fire("seen")).isFalse();
    game.run(0.98);
    assertThat(mind.isIn("chase")).isTrue();
    assertThat(mind.secondsInState()).isCloseTo(0.98, within(1e-6));
    assertThat(alarm.isEnabled()).isTrue();
    game.run(0.02);
    assertThat(alarm.isEnabled()).isFalse();
    mind.fire("hit");
    assertThat(changes(last))
        .containsExactly(">patrol", "patrol>chase", "chase>patrol", "patrol>dead");
  }

  @Test
  void aCycleOfTimeoutsKeepsItsPeriod() {
    mind.addState(new State("blink").withTimeout(0.03f, "blink")).enter("blink");
    game.run(3.02);
    assertThat(changes(last)).hasSize(101).startsWith(">blink", "blink>blink");
  }

  @Test
  void disablingPausesIt() {
    mind.enter("chase");
    game.run(0.5);
    guard.setEnabled(false);
    game.run(5);
    guard.setEnabled(true);
    game.run(0.4);
    assertThat(changes(last)).containsExactly(">chase");
  }

  @Test
  void allComponentsHearAHandlersChangeAfterTheOneThatCausedIt() {
    first.reaction = change -> mind.fire("seen");
    game.run(0.02);
    assertThat(changes(last)).containsExactly(">patrol", "patrol>chase").isEqualTo(changes(first));
  }

  @Test
  void aHandlerMayDestroyTheObject() {
    game.run(0.02);
    first.reaction =
        change -> {
          mind.fire("hit");
          guard.destroy();
        };
    mind.fire("seen");
    assertThat(changes(first)).containsExactly(">patrol", "patrol>chase");
  }

  @Test
  void handlersThatLoopAreStopped() {
    game.run(0.02);
    first.reaction = change -> mind.enter("chase");
    assertThatThrownBy(() -> mind.fire("seen")).hasMessageContaining("100 times in a row");
    first.reaction = change -> {};
    mind.fire("hit");
    assertThat(changes(last)).endsWith("chase>dead");
  }

  @Test
  void aMisspeltNameIsAnError() {
    assertThatThrownBy(() -> mind.fire("sen")).hasMessageContainingAll("guard", "[seen, hit]");
    assertThatThrownBy(() -> mind.isIn("Chase")).hasMessageContaining("[patrol, chase, dead]");
    assertThatThrownBy(() -> mind.enter("")).hasMessageContaining("no state \"\"");
  }

  @Test
  void aWrongDefinitionFailsOnceAtTheStart() {
    State idle = new State("idle");
    assertRefused("has no states", machine -> {});
    assertRefused("named \"idle\"", machine -> machine.addState(idle).addState(idle));
    assertRefused("no state \"run\"", machine -> machine.addState(idle.withTimeout(1, "run")));
    assertRefused("no next state", machine -> machine.addState(idle.withTimeout(1, "")));
    assertRefused("no state \"x\"", m -> m.addState(idle).addTransition("x", "go", "idle"));
    assertRefused("disable itself", m -> m.addState(idle.withObject(m.owner())));
  }

  private void assertRefused(String problem, Consumer<StateMachine> definition) {
    definition.accept(game.world.createObject("broken").add(StateMachine.class));
    assertThatThrownBy(() -> game.run(0.02)).hasStackTraceContaining(problem);
    game.run(0.1);
  }

  private static List<String> changes(Listener listener) {
    return listener.heard.stream()
        .map(Changed.class::cast)
        .map(change -> change.from() + ">" + change.to())
        .toList();
  }
}
