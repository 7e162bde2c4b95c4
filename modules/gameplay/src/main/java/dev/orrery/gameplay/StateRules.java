package dev.orrery.gameplay;

import dev.orrery.gameplay.StateMachine.State;
import dev.orrery.gameplay.StateMachine.Transition;
import dev.orrery.world.GameObject;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Searches and checks the states and transitions of one machine. */
final class StateRules {
  private StateRules() {}

  /** Files may hold null where the editor holds an empty text. */
  static boolean isEmpty(@Nullable String name) {
    return name == null || name.isEmpty();
  }

  static State require(StateMachine machine, String name) {
    List<State> states = machine.states;
    for (int i = 0; i < states.size(); i++) {
      if (Objects.equals(states.get(i).name(), name)) {
        return states.get(i);
      }
    }
    throw invalid(
        machine,
        "has no state \"%s\". Add it, or choose from %s."
            .formatted(name, states.stream().map(State::name).toList()));
  }

  /** Returns the state that an event leads to, or null if it has no transition from this one. */
  static @Nullable String next(StateMachine machine, String from, String event) {
    List<Transition> transitions = machine.transitions;
    boolean known = false;
    for (int i = 0; i < transitions.size(); i++) {
      Transition transition = transitions.get(i);
      if (event.equals(transition.event())) {
        if (from.equals(transition.from()) || StateMachine.ANY.equals(transition.from())) {
          return transition.to();
        }
        known = true;
      }
    }
    if (!known) {
      throw invalid(
          machine,
          "has no transition for the event \"%s\". Add one, or choose from %s."
              .formatted(event, transitions.stream().map(Transition::event).distinct().toList()));
    }
    return null;
  }

  static void checkStates(StateMachine machine) {
    if (machine.states.isEmpty()) {
      throw invalid(machine, "has no states. Add at least one before it starts.");
    }
    Set<String> names = new HashSet<>(Set.of(StateMachine.ANY));
    for (State state : machine.states) {
      if (isEmpty(state.name()) || !names.add(state.name())) {
        throw invalid(
            machine,
            "cannot have a state named \"%s\". Give each a name of its own, not empty and not *."
                .formatted(state.name()));
      }
      checkTimeout(machine, state);
      checkObject(machine, state);
    }
  }

  static void checkTransitions(StateMachine machine) {
    for (Transition transition : machine.transitions) {
      if (!StateMachine.ANY.equals(transition.from())) {
        require(machine, transition.from());
      }
      require(machine, transition.to());
    }
  }

  private static void checkTimeout(StateMachine machine, State state) {
    Checks.seconds(machine, state.name() + ".seconds", state.seconds());
    if (!isEmpty(state.next())) {
      require(machine, state.next());
    } else if (state.seconds() > 0) {
      throw invalid(
          machine,
          "has a time for the state \"%s\", but no next state. Name one, or set its seconds to 0."
              .formatted(state.name()));
    }
  }

  private static void checkObject(StateMachine machine, State state) {
    for (GameObject above = machine.owner(); above != null; above = above.parent()) {
      if (above == state.object()) {
        throw invalid(
            machine,
            "would disable itself with %s, the object of the state \"%s\". Choose a child instead."
                .formatted(above, state.name()));
      }
    }
  }

  private static IllegalArgumentException invalid(StateMachine machine, String problem) {
    return new IllegalArgumentException(Checks.describe(machine) + " " + problem);
  }
}
