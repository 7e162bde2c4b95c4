package dev.orrery.managers.internal.query;

import com.google.inject.Inject;
import dev.orrery.managers.QueryListener;
import dev.orrery.world.Component;
import dev.orrery.world.spi.ChangePort;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.StepPort;
import dev.orrery.world.spi.UserClass;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps, for each query listener, the objects that it knows to match. Once an operation has ended
 * those are exactly the ones that do, so there is nothing for a snapshot to hold.
 */
public final class QueryListeners implements ChangePort.Watcher {
  private static final String ENDLESS =
      "Endless listeners: query listeners, most recently %s, have triggered each other %d levels deep. A listener runs at"
          + " once, inside the call that caused it, so give the chain an end.";

  private static final class Registration {
    final QueryPlan plan;
    final QueryListener listener;
    final @Nullable Component addedBy;
    final LongOpenHashSet members = new LongOpenHashSet();
    boolean removed;

    Registration(QueryPlan plan, QueryListener listener, @Nullable Component addedBy) {
      this.addedBy = addedBy;
      this.plan = plan;
      this.listener = listener;
    }
  }

  /**
   * The order of calls. The order of adding would not be deterministic, since a revived component
   * adds its listener again.
   */
  private static final Comparator<Registration> ORDER =
      Comparator.<Registration>comparingLong(
              each -> each.addedBy == null ? 0 : each.addedBy.owner().id())
          .thenComparingInt(
              each ->
                  each.addedBy == null
                      ? 0
                      : each.addedBy.owner().components().indexOf(each.addedBy));

  private final StepPort steps;
  private final ChangePort changes;
  private final FaultPort faults;
  private final LongArrayList touched = new LongArrayList(0);

  // Replaced whole, since a listener may add or remove one.
  private List<Registration> registrations = List.of();

  // The objects before this position belong to calls that are under way further out.
  private int first;

  @Inject
  QueryListeners(StepPort steps, ChangePort changes, FaultPort faults) {
    this.steps = steps;
    this.changes = changes;
    this.faults = faults;
  }

  /** Adds a listener, and calls it for the objects that match already. */
  public void add(QueryPlan plan, QueryListener listener) {
    if (find(plan, listener) != null) {
      throw new IllegalArgumentException(
          "This listener is on the " + plan + " already, and would be called twice. Add it once.");
    }
    Registration added = new Registration(plan, listener, steps.callingComponent());
    registrations = Stream.concat(registrations.stream(), Stream.of(added)).sorted(ORDER).toList();
    changes.setWatcher(this);
    int mark = faults.mark();
    recheckAll(added);
    faults.throwSince(mark);
  }

  /** Calls a listener for each object that it knows of as if that had left, and removes it. */
  public void remove(QueryPlan plan, QueryListener listener) {
    Registration gone = find(plan, listener);
    if (gone != null) {
      gone.removed = true;
      registrations = registrations.stream().filter(each -> !each.removed).toList();
      changes.setWatcher(registrations.isEmpty() ? null : this);
      int mark = faults.mark();
      recheckAll(gone);
      faults.throwSince(mark);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private @Nullable Registration find(QueryPlan plan, QueryListener listener) {
    return registrations.stream()
        .filter(each -> each.plan == plan && each.listener == listener)
        .findFirst()
        .orElse(null);
  }

  @Override
  public void touched(long id) {
    if (touched.size() == first || touched.getLong(touched.size() - 1) != id) {
      touched.add(id);
    }
  }

  @Override
  public boolean notifyListeners() {
    boolean called = false;
    int from = first;
    for (int next = from; next < touched.size(); next++) {
      first = touched.size();
      List<Registration> current = registrations;
      for (int i = 0; i < current.size(); i++) {
        called |= update(current.get(i), touched.getLong(next));
      }
    }
    touched.size(from);
    first = from;
    return called;
  }

  @Override
  public boolean recheckAll() {
    boolean called = false;
    for (int i = 0; i < registrations.size(); i++) {
      called |= recheckAll(registrations.get(i));
    }
    return called;
  }

  private boolean recheckAll(Registration registration) {
    long[] matches = registration.plan.ids();
    if (!registration.removed
        && matches.length == registration.members.size()
        && Arrays.stream(matches).allMatch(registration.members::contains)) {
      return false;
    }
    long[] members = registration.members.toLongArray();
    Arrays.sort(members);
    boolean called = false;
    for (long id : members) {
      called |= update(registration, id);
    }
    for (long id : matches) {
      called |= update(registration, id);
    }
    return called;
  }

  /** Calls a listener if the object has entered or left its query, and returns whether it was. */
  private boolean update(Registration registration, long id) {
    boolean matches = !registration.removed && registration.plan.matches(id);
    if (!(matches ? registration.members.add(id) : registration.members.remove(id))) {
      return false;
    }
    try {
      faults.enterCall(ENDLESS, registration.listener.getClass());
      if (matches) {
        registration.listener.onEnter(id);
      } else {
        registration.listener.onLeave(id);
      }
    } catch (Throwable thrown) {
      faults.report(
          (matches ? "onEnter of " : "onLeave of ") + UserClass.of(registration.listener).getName(),
          id,
          null,
          thrown);
    } finally {
      faults.exitCall();
    }
    return true;
  }
}
