package dev.orrery.snapshot.model;

import dev.orrery.managers.Updatable;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import java.util.List;

/** A component that tells the {@link Referee} of every call. */
abstract class Actor extends Component implements Updatable {
  /** Updates always, in compact storage. Its function's name puts it first. */
  static final class Restless extends Actor {}

  /** Updates when simulating, in a free list, and has a hook. */
  static final class Steady extends Actor {}

  /** Updates when simulating, in a later phase, under a manager that hears its callbacks too. */
  static final class Managed extends Actor {}

  static final List<Class<? extends Actor>> UPDATE_ORDER =
      List.of(Restless.class, Steady.class, Managed.class);

  int serial;

  /** How many opening calls are not yet closed, counting a manager's half of each pair. */
  transient int depth;

  transient boolean wasInitialized;

  private Referee referee() {
    return world().resource(Referee.class);
  }

  @Override
  public void update(float dt) {
    referee().updated(this);
  }

  @OnMessage
  void on(Mail.Note note) {
    referee().received(this, note);
  }

  @Override
  protected void onInitialize() {
    referee().opened(this, Referee.INITIALIZED);
  }

  @Override
  protected void onActivated() {
    referee().opened(this, Referee.ACTIVATED);
  }

  @Override
  protected void onSimulationStarted() {
    referee().opened(this, Referee.STARTED);
  }

  @Override
  protected void onSimulationStopped() {
    referee().closed(this, Referee.STARTED);
  }

  @Override
  protected void onDeactivated() {
    referee().closed(this, Referee.ACTIVATED);
  }

  @Override
  protected void onDeinitialize() {
    referee().closed(this, Referee.INITIALIZED);
  }
}
