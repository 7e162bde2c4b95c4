package dev.orrery.world;

import dev.orrery.world.internal.Hierarchy;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Calls message handlers. */
final class Messenger {
  private final World world;

  // Receivers are listed before any is called, since handlers may change the tree. Nested sends
  // stack theirs on top.
  private final List<Component> receivers = new ArrayList<>();

  Messenger(World world) {
    this.world = world;
  }

  boolean send(GameObject object, Object message) {
    checkMessage(message);
    int base = receivers.size();
    collect(object, message);
    return deliverFrom(base, message);
  }

  boolean sendDown(GameObject top, Object message) {
    int root = top.node();
    if (root == Hierarchy.NONE) {
      return send(top, message);
    }
    checkMessage(message);
    Hierarchy tree = world.objects.tree;
    int base = receivers.size();
    for (int node = root; node != Hierarchy.NONE; node = tree.following(node, root)) {
      GameObject object = world.objects.existing(tree.object(node));
      if (object != null) {
        collect(object, message);
      }
    }
    return deliverFrom(base, message);
  }

  boolean sendUp(GameObject start, Object message) {
    for (GameObject at = start; at != null; at = at.parent()) {
      if (send(at, message)) {
        return true;
      }
    }
    return false;
  }

  static void checkMessage(Object message) {
    Objects.requireNonNull(message, "A message cannot be null. Send an object, such as a record.");
  }

  private void collect(GameObject object, Object message) {
    for (Component at = object.firstComponent(); at != null; at = at.nextOnOwner()) {
      if (at.kind().reflection.handles(message) && at.isActive()) {
        receivers.add(at);
      }
    }
  }

  private boolean deliverFrom(int base, Object message) {
    int mark = world.faults.mark();
    boolean handled = false;
    int end = receivers.size();
    try {
      for (int i = base; i < end; i++) {
        handled |= deliver(receivers.get(i), message);
      }
    } finally {
      while (receivers.size() > base) {
        receivers.remove(receivers.size() - 1);
      }
    }
    world.faults.throwSince(mark);
    return handled;
  }

  /** Calls one component's handlers. What they throw is reported, for the caller to throw. */
  boolean deliver(Component component, Object message) {
    boolean handled = false;
    if (!component.isStored()) {
      return false;
    }
    for (ComponentClass.Handler handler : component.kind().reflection.handlers) {
      if (handler.messageType().isInstance(message)) {
        try {
          if (component.hasFlag(Component.RUNNING) || openEarly(component)) {
            handled = true;
            handler.method().invokeExact(component, message);
          }
        } catch (Throwable thrown) {
          world.faults.report(handler.name(), component, thrown);
        }
      }
    }
    return handled;
  }

  /** Opens a component that waits for the activation pass; says whether it can take a message. */
  private boolean openEarly(Component component) {
    if (component.isActive() && !component.hasFlag(Component.OPENING)) {
      if (world.isSimulating()) {
        world.modules.startSimulation();
      }
      // Between steps a callback can end the simulation at once, so that is asked as late as can
      // be.
      world.lifecycle.openTo(component, Lifecycle.ACTIVATED);
      if (component.lifeLevel() >= Lifecycle.ACTIVATED && world.isSimulating()) {
        world.modules.startSimulation();
        world.lifecycle.openTo(component, Lifecycle.STARTED);
      }
    }
    return component.isActive();
  }
}
