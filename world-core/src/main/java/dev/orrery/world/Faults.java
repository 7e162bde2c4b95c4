package dev.orrery.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects exceptions from user code, so that an operation can finish, and keep its callbacks
 * paired, before the first of them is thrown. Operations nest: each takes a mark and throws only
 * what came after it.
 */
final class Faults {
  private static final int MOST_SUPPRESSED = 16;

  private final World world;
  private final @Nullable ErrorHandler handler;
  private final ArrayList<RuntimeException> pending = new ArrayList<>();

  // What is on its way out through user code, and must not be wrapped or handled a second time.
  private @Nullable RuntimeException inFlight;

  Faults(World world, @Nullable ErrorHandler handler) {
    this.world = world;
    this.handler = handler;
  }

  int mark() {
    return pending.size();
  }

  void report(String where, Component component, Throwable cause) {
    report(where, component.owner().id(), component, cause);
  }

  @SuppressWarnings("ReferenceEquality")
  void report(String where, long objectId, @Nullable Component component, Throwable cause) {
    if (inFlight != null && cause == inFlight) {
      pending.add(inFlight);
      return;
    }
    WorldException failure =
        new WorldException(describe(where, objectId, component, cause), objectId, cause);
    if (handler == null) {
      pending.add(failure);
      return;
    }
    try {
      handler.handle(failure);
    } catch (RuntimeException refused) {
      pending.add(refused);
    }
  }

  /** Reports, and throws at once unless the handler dismisses it. */
  void fail(String where, long objectId, @Nullable Component component, Throwable cause) {
    int mark = mark();
    report(where, objectId, component, cause);
    throwSince(mark);
  }

  /** Runs user code that has no component, and reports what it throws. */
  void run(String where, Runnable action) {
    try {
      action.run();
    } catch (Throwable thrown) {
      report(where, 0, null, thrown);
    }
  }

  /** For an operation that ends with an exception of its own, which takes the others along. */
  void abandonSince(int mark, RuntimeException instead) {
    if (pending.size() > mark) {
      instead.addSuppressed(take(mark));
    }
  }

  void throwSince(int mark) {
    if (pending.size() > mark) {
      throw take(mark);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private RuntimeException take(int mark) {
    List<RuntimeException> failures = pending.subList(mark, pending.size());
    RuntimeException first = failures.get(0);
    failures.stream().filter(f -> f != first).limit(MOST_SUPPRESSED).forEach(first::addSuppressed);
    failures.clear();
    inFlight = first;
    return first;
  }

  private String describe(
      String where, long objectId, @Nullable Component component, Throwable cause) {
    StringBuilder text = new StringBuilder("In world \"").append(world.name()).append('"');
    text.append(world.scheduler.position());
    if (!where.isEmpty()) {
      text.append(", ").append(where);
    }
    if (component != null) {
      text.append(", component ").append(component.getClass().getName());
      text.append(" of object ").append(component.owner());
    } else if (objectId != 0) {
      text.append(", object ").append(world.objects.describe(objectId));
    }
    return text.append(": ").append(cause).toString();
  }
}
