package dev.orrery.gameplay;

import com.google.inject.Inject;
import dev.orrery.managers.Updatable;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.ReadOnly;
import dev.orrery.world.field.Validates;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps its object in one of several named states, and changes state on events and after times.
 *
 * <pre>{@code
 * StateMachine mind = guard.add(StateMachine.class)
 *     .addState(new State("patrol"))
 *     .addState(new State("chase").withTimeout(5, "patrol"))
 *     .addTransition("patrol", "seen", "chase");
 *
 * mind.fire("seen");
 * }</pre>
 *
 * <p>The machine is data, so scenes and the editor can define it. Behaviour stays in the object's
 * other components: they ask {@link #isIn}, and handle {@link Changed}.
 *
 * @since 1.1.0
 */
@SavedAs("StateMachine")
@Help(
    "Keeps the object in one of several named states, and changes state on events and "
        + "after times.")
public final class StateMachine extends Component implements Updatable {
  /** As the {@code from} of a transition, stands for every state. */
  public static final String ANY = "*";

  private static final int MAX_CHAINED_CHANGES = 100;

  /**
   * One state.
   *
   * @param seconds after this time the machine enters {@code next}
   * @param next the state that follows, or empty for a state that lasts until an event ends it
   * @param object enabled in this state and disabled in the others; or null
   * @since 1.1.0
   */
  public record State(
      String name,
      @InRange(min = 0) @MeasuredIn("s") @Help("After this time the machine enters Next.")
          float seconds,
      @Help("The state that follows. Leave it empty to wait for an event.") String next,
      @Help("Enabled in this state, and disabled in the others.") @Nullable GameObject object) {
    /** A state with no timeout and no object. */
    public State(String name) {
      this(name, 0, "", null);
    }

    /** Returns a copy that changes to another state after a time. */
    public State withTimeout(float newSeconds, String newNext) {
      return new State(name, newSeconds, newNext, object);
    }

    /** Returns a copy in which an object is enabled. Several states may share one object. */
    public State withObject(GameObject newObject) {
      return new State(name, seconds, next, newObject);
    }
  }

  /**
   * Sent to the machine's object for each change, in the order of the changes.
   *
   * @param from empty when the machine enters its first state
   * @since 1.1.0
   */
  public record Changed(StateMachine machine, String from, String to) {}

  record Transition(@Help("A state, or * for every state.") String from, String event, String to) {}

  @Help("It starts in the first, unless State names another.")
  final List<State> states = new ArrayList<>();

  @Help("Of several that fit an event, the first is taken.")
  final List<Transition> transitions = new ArrayList<>();

  @Help("The current state. Leave it empty to start in the first.")
  private String state = "";

  @ReadOnly
  @MeasuredIn("s")
  private double secondsInState;

  // Empty until the machine has started. It differs from `state` after an edit in the inspector.

  @Hidden private String entered = "";

  private final transient Deque<Changed> unsent = new ArrayDeque<>(1);

  /** A machine with no states. It needs one by the time that it starts. */
  @Inject
  public StateMachine() {}

  /**
   * Adds a state. The machine starts in the first, unless {@link #enter} has named another.
   *
   * @throws NullPointerException if it is null
   */
  public StateMachine addState(State added) {
    states.add(Objects.requireNonNull(added, "A state cannot be null."));
    return this;
  }

  /**
   * Adds a transition that {@link #fire} takes for an event, from one state or from {@link #ANY}.
   * If several match, the first added is taken. The names are checked when the machine starts.
   */
  public StateMachine addTransition(String from, String event, String to) {
    transitions.add(new Transition(from, event, to));
    return this;
  }

  /** The name of the current state; before the machine has started, the one it will start in. */
  public String state() {
    return StateRules.isEmpty(state) && !states.isEmpty() ? states.get(0).name() : state;
  }

  /**
   * Whether this is the current state.
   *
   * @throws IllegalArgumentException if there is no such state
   */
  public boolean isIn(String name) {
    return StateRules.require(this, name).name().equals(state());
  }

  /** The simulated seconds that the machine has been active in its current state. */
  public double secondsInState() {
    return secondsInState;
  }

  /**
   * Takes the transition for an event from the current state. Returns false if there is none.
   *
   * @throws IllegalArgumentException if no transition at all has this event
   * @throws IllegalStateException if handlers of {@link Changed} make 100 changes in a row
   */
  public boolean fire(String event) {
    String next = StateRules.next(this, state(), event);
    if (next != null) {
      enter(next);
    }
    return next != null;
  }

  /**
   * Enters a state, whatever the transitions say. Entering the current state restarts it. Before
   * the machine has started, this only chooses the state that it starts in.
   *
   * @throws IllegalArgumentException if there is no such state
   * @throws IllegalStateException if handlers of {@link Changed} make 100 changes in a row
   */
  public void enter(String name) {
    State next = StateRules.require(this, name);
    if (hasStarted()) {
      change(next, 0);
    } else {
      state = name;
    }
  }

  @Override
  protected void onSimulationStarted() {
    if (world().isRestoring()) {
      return;
    }
    checkStates();
    checkTransitions();
    if (!hasStarted()) {
      change(StateRules.require(this, state()), 0);
    }
  }

  @Override
  public void update(float dt) {
    if (!hasStarted()) {
      return;
    }
    if (!entered.equals(state)) {
      String edited = state();
      state = entered; // So that a wrong name fails only once.
      enter(edited);
      return;
    }
    secondsInState += dt;
    State current = StateRules.require(this, state);
    if (!StateRules.isEmpty(current.next())
        && Checks.hasReached(secondsInState, current.seconds())) {
      // The time left over counts towards the next state, so that a cycle keeps its period.
      change(
          StateRules.require(this, current.next()),
          Math.min(dt, secondsInState - current.seconds()));
    }
  }

  @Validates("states")
  void checkStates() {
    StateRules.checkStates(this);
  }

  @Validates("transitions")
  void checkTransitions() {
    StateRules.checkTransitions(this);
  }

  @Validates("state")
  void checkState() {
    if (!StateRules.isEmpty(state)) {
      StateRules.require(this, state);
    }
  }

  private boolean hasStarted() {
    return !StateRules.isEmpty(entered);
  }

  private void change(State next, double seconds) {
    unsent.add(new Changed(this, Objects.toString(entered, ""), next.name()));
    state = next.name();
    entered = next.name();
    secondsInState = Math.max(0, seconds);
    // A change made by a handler waits its turn, so that every component gets the changes in the
    // same order.
    if (unsent.size() == 1) {
      try {
        sendChanges();
      } finally {
        unsent.clear();
      }
    }
  }

  private void sendChanges() {
    for (int count = 0; !unsent.isEmpty() && isAlive(); count++) {
      Changed change = unsent.element();
      if (count == MAX_CHAINED_CHANGES) {
        throw new IllegalStateException(
            "%s changed state %d times in a row, last from \"%s\" to \"%s\". Its handlers of Changed form a loop; break it with a timeout."
                .formatted(Checks.describe(this), count, change.from(), change.to()));
      }
      switchObjects(StateRules.require(this, change.to()).object());
      if (isAlive()) {
        owner().send(change);
      }
      unsent.remove();
    }
  }

  private void switchObjects(@Nullable GameObject wanted) {
    for (int i = 0; i < states.size(); i++) {
      GameObject object = states.get(i).object();
      if (object != null && object != wanted && object.isAlive()) {
        object.setEnabled(false);
      }
    }
    if (wanted != null && wanted.isAlive()) {
      wanted.setEnabled(true);
    }
  }
}
