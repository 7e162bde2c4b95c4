package dev.orrery.world.internal.base;

import dev.orrery.world.spi.GuardPort;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Decides whether the calling thread may change a world now. */
public final class Guard implements GuardPort {
  private enum Lock {
    ASYNC,
    PRESENT,
    CLOSED
  }

  private final String world;
  private final AtomicBoolean busy = new AtomicBoolean();

  // Null between updates, else the updating thread or a Lock: one load decides the common case.
  private @Nullable Object lockedBy;

  // Submitted work runs inside update(), but before the step has begun, so the state is consistent.
  private boolean betweenSteps;
  private boolean enteredFromSubmittedWork;

  /** {@code world} is the world's name in error messages. */
  public Guard(String world) {
    this.world = world;
  }

  /** Locks the world for this thread, for a step or another call that cannot nest. */
  public void enter(String action) {
    claim(action, "Make it after update() has returned.");
  }

  private void claim(String action, String fix) {
    checkChange(action);
    if (!busy.compareAndSet(false, true)) {
      throw new IllegalStateException(
          cannot(action)
              + "the world is in the middle of an update, and this call cannot nest. "
              + fix);
    }
    lockedBy = Thread.currentThread();
  }

  public void exit() {
    if (lockedBy != Lock.CLOSED) {
      lockedBy = null;
    }
    busy.set(false);
  }

  public void setBetweenSteps(boolean betweenSteps) {
    this.betweenSteps = betweenSteps;
  }

  /** Like {@link #enter}, for a call that submitted work may make too. */
  public void enterBetweenSteps(String action) {
    if (betweenSteps && lockedBy == Thread.currentThread()) {
      betweenSteps = false;
      enteredFromSubmittedWork = true;
    } else {
      claim(action, "Hand it to world.submit(...), or make it after update() has returned.");
    }
  }

  public void exitBetweenSteps() {
    if (enteredFromSubmittedWork) {
      enteredFromSubmittedWork = false;
      betweenSteps = true;
    } else {
      exit();
    }
  }

  public void beginAsync() {
    lockedBy = Lock.ASYNC;
  }

  public void endAsync() {
    lockedBy = Thread.currentThread();
  }

  public void beginPresent() {
    lockedBy = Lock.PRESENT;
  }

  public void close() {
    lockedBy = Lock.CLOSED;
  }

  public boolean isBusy() {
    return busy.get();
  }

  @Override
  public boolean isAsync() {
    return lockedBy == Lock.ASYNC;
  }

  public boolean isPresenting() {
    return lockedBy == Lock.PRESENT;
  }

  public boolean isClosed() {
    return lockedBy == Lock.CLOSED;
  }

  /** Whether the calling thread may make any change now. */
  public boolean allowsChange() {
    Object current = lockedBy;
    return current == Thread.currentThread() || current == null;
  }

  @Override
  public void checkChange(String action) {
    Object current = lockedBy;
    if (current != null && current != Thread.currentThread()) {
      throw notAllowed(action, current);
    }
  }

  @Override
  public void checkWrite(String action) {
    Object current = lockedBy;
    if (current != null && current != Thread.currentThread() && current != Lock.ASYNC) {
      throw notAllowed(action, current);
    }
  }

  private IllegalStateException notAllowed(String action, Object current) {
    String reason;
    if (current == Lock.ASYNC) {
      reason =
          "the ASYNC phase is running, where a batch may only write its own components and their"
              + " owners' local transforms. Wrap the call in step.defer(...), post a message, or"
              + " use step.random(); from another thread, use world.submit(...).";
    } else if (current == Lock.PRESENT) {
      reason =
          "the PRESENT phase is running, which must not change the simulation. Move the call to"
              + " another phase, or hand it to world.submit(...).";
    } else if (current == Lock.CLOSED) {
      reason = "the world is closed. Create a new one with the WorldFactory.";
    } else {
      reason =
          "thread \"%s\" is updating it, and only that thread may change it. Use world.submit(...)."
              .formatted(((Thread) current).getName());
    }
    return new IllegalStateException(cannot(action) + reason);
  }

  private String cannot(String action) {
    return "Cannot " + action + " in " + world + ": ";
  }
}
