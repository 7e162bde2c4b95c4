package dev.orrery.world.internal.base;

import static dev.orrery.world.internal.base.ExceptionAccess.EXCEPTIONS;

import dev.orrery.world.Component;
import dev.orrery.world.ErrorHandler;
import dev.orrery.world.WorldException;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Collects exceptions from user code, so that an operation can finish, with all its closing
 * callbacks, before the first of them is thrown. To "report" an exception means to pass it to this
 * class. Operations nest: each calls {@link #mark} when it starts, and {@link #throwSince} when it
 * ends.
 */
@SuppressWarnings("ReferenceEquality") // Exceptions are compared by identity.
public final class Faults implements FaultPort {
  private static final int MAX_SUPPRESSED = 16;

  private final String world;
  private final @Nullable ErrorHandler handler;
  private final LongFunction<String> objectNames;
  private final CallChain calls = new CallChain();
  private final ArrayList<Throwable> pending = new ArrayList<>();

  // The exception that is propagating through user code. It must not be wrapped or handled again.
  private @Nullable Throwable inFlight;

  private @Nullable Object position;

  public Faults(String world, @Nullable ErrorHandler handler, LongFunction<String> objectNames) {
    this.world = world;
    this.handler = handler;
    this.objectNames = objectNames;
  }

  /**
   * Sets the running function, whose {@code toString} appears in errors; null between functions.
   */
  public void setPosition(@Nullable Object position) {
    this.position = position;
  }

  @Override
  public int mark() {
    return pending.size();
  }

  public void report(String where, Component component, Throwable cause) {
    report(where, component.owner().id(), component, cause);
  }

  @Override
  public void report(String where, long objectId, @Nullable Component component, Throwable cause) {
    // An endless chain of calls is reported once, by the call that began it.
    if (calls.isAbortedBy(cause) ? calls.isNested() : cause == inFlight) {
      pending.add(cause);
      return;
    }
    WorldException failure =
        EXCEPTIONS.worldException(describe(where, objectId, component, cause), objectId, cause);
    if (handler == null) {
      pending.add(failure);
      return;
    }
    try {
      handler.handle(failure);
    } catch (Throwable refused) {
      pending.add(refused);
    }
  }

  /** Reports, and throws at once unless the error handler deals with it. */
  public void fail(String where, Component component, Throwable cause) {
    int mark = mark();
    report(where, component, cause);
    throwSince(mark);
  }

  /** Runs user code that has no component, and reports what it throws. */
  public void run(String where, Runnable action) {
    try {
      action.run();
    } catch (Throwable thrown) {
      report(where, 0, null, thrown);
    }
  }

  /**
   * Attaches the exceptions since the mark, as suppressed ones, to an exception that the operation
   * throws itself.
   */
  public void abandonSince(int mark, Throwable instead) {
    if (pending.size() > mark) {
      Throwable first = take(mark);
      if (first != instead) {
        instead.addSuppressed(first);
      }
    }
  }

  @Override
  public void throwSince(int mark) {
    if (pending.size() > mark) {
      Faults.<RuntimeException>rethrow(take(mark));
    }
  }

  @Override
  public void enterCall(String problem, Class<?> subject) {
    calls.enter(problem, subject);
  }

  @Override
  public void exitCall() {
    calls.exit();
  }

  /**
   * Whether the running calls are part of an endless chain, and should return without doing more.
   */
  public boolean isAbortingCalls() {
    return calls.isAborted();
  }

  /**
   * Drops the reference to the last exception, which may refer to destroyed things. Called between
   * steps.
   */
  public void forgetThrown() {
    inFlight = null;
  }

  private Throwable take(int mark) {
    List<Throwable> failures = pending.subList(mark, pending.size());
    Throwable first = failures.get(0);
    failures.stream().filter(f -> f != first).limit(MAX_SUPPRESSED).forEach(first::addSuppressed);
    failures.clear();
    inFlight = first;
    return first;
  }

  /**
   * Rethrows unchanged what an error handler threw, even an Error or, from Kotlin, a checked
   * exception.
   */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }

  private String describe(
      String where, long objectId, @Nullable Component component, Throwable cause) {
    StringBuilder text = new StringBuilder("In ").append(world);
    if (position != null) {
      text.append(", ").append(position);
    }
    if (!where.isEmpty()) {
      text.append(", ").append(where);
    }
    if (component != null) {
      text.append(", component ").append(UserClass.of(component).getName());
      text.append(" of object ").append(component.owner());
    } else if (objectId != 0) {
      text.append(", object ").append(objectNames.apply(objectId));
    }
    return text.append(": ").append(textOf(cause)).toString();
  }

  /** An exception's own methods are user code too. */
  private static String textOf(Throwable cause) {
    try {
      return cause.toString();
    } catch (Throwable broken) {
      return cause.getClass().getName();
    }
  }
}
