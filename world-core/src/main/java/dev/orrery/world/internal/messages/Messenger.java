package dev.orrery.world.internal.messages;

import dev.orrery.world.Component;
import dev.orrery.world.internal.base.ClassTable;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.components.Activation;
import dev.orrery.world.internal.components.ComponentBits;
import dev.orrery.world.internal.components.ComponentClass;
import dev.orrery.world.internal.components.ComponentLookup;
import dev.orrery.world.internal.components.ComponentLookups;
import dev.orrery.world.internal.components.ComponentStores;
import dev.orrery.world.internal.transforms.Hierarchy;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Calls message handlers. */
public final class Messenger {
  private static final String ENDLESS =
      "Endless messages: handlers have sent messages from inside each other, most recently %s, %d levels deep."
          + " A send calls its handlers at once, so give the chain an end, or use post().";

  private final Hierarchy tree;
  private final ComponentStores stores;
  private final ComponentLookups lookups;
  private final Activation activation;
  private final Faults faults;
  private final ClassTable<Route> routes = new ClassTable<>();

  // Receivers are listed before any is called, since handlers may change the tree. Nested sends
  // stack theirs on top.
  private final List<Component> receivers = new ArrayList<>();

  public Messenger(
      Hierarchy tree,
      ComponentStores stores,
      ComponentLookups lookups,
      Activation activation,
      Faults faults) {

    this.tree = tree;
    this.stores = stores;
    this.lookups = lookups;
    this.activation = activation;
    this.faults = faults;
  }

  /** Returns whether a component of the object handled the message. */
  public boolean send(int object, Object message) {
    Route route = routeOf(message);
    ComponentLookup lookup = route.receivers();
    Component first = lookup.first(object);
    if (first == null) {
      return false;
    }
    ComponentClass.Handler handler = route.onlyHandlerOf(first);
    if (handler == null
        || !lookup.isOnePerObject()
        || !ComponentBits.has(first, ComponentBits.RUNNING)) {
      return sendSlowPath(object, route, message);
    }
    try {
      faults.enterCall(ENDLESS, route.messageType);
      handler.method().invoke(first, message);
    } catch (Throwable thrown) {
      faults.fail(handler.name(), first, thrown);
    } finally {
      faults.exitCall();
    }
    return true;
  }

  private boolean sendSlowPath(int object, Route route, Object message) {
    int base = receivers.size();
    collect(object, route.receivers());
    return deliverFrom(base, route, message);
  }

  /** Like {@link #send}, but leaves one component out. */
  @SuppressWarnings("ReferenceEquality")
  public boolean sendExcept(int object, Object message, Component leftOut) {
    Route route = routeOf(message);
    int base = receivers.size();
    collect(object, route.receivers());
    receivers.subList(base, receivers.size()).removeIf(receiver -> receiver == leftOut);
    return deliverFrom(base, route, message);
  }

  public boolean sendDown(int object, Object message) {
    int root = tree.nodeOf(object);
    if (root == Hierarchy.NONE) {
      return send(object, message);
    }
    Route route = routeOf(message);
    int base = receivers.size();
    for (int node = root; node != Hierarchy.NONE; node = tree.nextInSubtree(node, root)) {
      collect(tree.object(node), route.receivers());
    }
    return deliverFrom(base, route, message);
  }

  /** Sends to one component alone. */
  public boolean sendTo(Component component, Object message) {
    Route route = routeOf(message);
    int mark = faults.mark();
    boolean handled;
    try {
      faults.enterCall(ENDLESS, route.messageType);
      handled = deliver(component, route, message);
    } finally {
      faults.exitCall();
    }
    faults.throwSince(mark);
    return handled;
  }

  static void checkMessage(Object message) {
    Objects.requireNonNull(message, "A message cannot be null. Send an object, such as a record.");
  }

  private Route routeOf(Object message) {
    checkMessage(message);
    Route route = routes.getRecent(message.getClass());
    return route != null ? route : findRoute(message.getClass());
  }

  private Route findRoute(Class<?> messageType) {
    Route route = routes.remember(messageType);
    if (route == null) {
      route = new Route(messageType, stores.all(), lookups);
      if (stores.isOpen()) {
        routes.put(messageType, route);
      }
    }
    return route;
  }

  private void collect(int object, ComponentLookup lookup) {
    for (Component at = lookup.first(object); at != null; at = lookup.next(at)) {
      if (at.isActive()) {
        receivers.add(at);
      }
    }
  }

  private boolean deliverFrom(int base, Route route, Object message) {
    int mark = faults.mark();
    boolean handled = false;
    try {
      faults.enterCall(ENDLESS, route.messageType);
      for (int i = base, end = receivers.size(); i < end && !faults.isAbortingCalls(); i++) {
        handled |= deliver(receivers.get(i), route, message);
      }
    } finally {
      faults.exitCall();
      while (receivers.size() > base) {
        receivers.remove(receivers.size() - 1);
      }
    }
    faults.throwSince(mark);
    return handled;
  }

  /**
   * Calls one component's handlers. Their exceptions are reported to Faults, and the caller throws
   * them.
   */
  private boolean deliver(Component component, Route route, Object message) {
    if (!ComponentBits.isStored(component)) {
      return false;
    }
    boolean handled = false;
    for (ComponentClass.Handler handler : route.handlersOf(component)) {
      try {
        if (ComponentBits.has(component, ComponentBits.RUNNING)
            || activation.openEarly(component)) {
          handled = true;
          handler.method().invoke(component, message);
        }
      } catch (Throwable thrown) {
        faults.report(handler.name(), component, thrown);
      }
    }
    return handled;
  }
}
