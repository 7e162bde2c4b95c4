package dev.orrery.world;

import dev.orrery.world.spi.ComponentHost.LifeCall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes components up and down their callbacks.
 *
 * <p>A component's level counts the opening calls that are not yet closed: the manager's and then
 * its own, for each of the three pairs. The level changes before each call, so callbacks pair
 * whatever a call does or throws.
 */
final class Lifecycle {
  static final int INITIALIZED = 2;
  static final int ACTIVATED = 4;
  static final int STARTED = 6;
  static final List<LifeCall> OPENING =
      List.of(LifeCall.INITIALIZE, LifeCall.ACTIVATED, LifeCall.STARTED);
  static final List<LifeCall> CLOSING =
      List.of(LifeCall.DEINITIALIZE, LifeCall.DEACTIVATED, LifeCall.STOPPED);

  /** The component whose callback, or whose manager's callback for it, is running. */
  @Nullable Component calling;

  private final World world;

  Lifecycle(World world) {
    this.world = world;
  }

  /** Stores a component, links it last on its owner, and queues its opening callbacks. */
  void attach(GameObject owner, Component component, ComponentKind<?> kind) {
    component.storageSlot = kind.insert(component, ComponentChain.has(owner, kind));
    component.ownerObject = owner;
    component.componentKind = kind;
    ComponentChain.append(owner, component);
    world.activation.enqueue(component);
  }

  void setEnabled(Component component, boolean enabled) {
    if (component.isEnabled() == enabled) {
      return;
    }
    component.setFlag(Component.DISABLED, !enabled);
    if (enabled) {
      world.activation.enqueue(component);
    } else {
      int mark = world.faults.mark();
      closeTo(component, INITIALIZED);
      world.faults.throwSince(mark);
    }
  }

  void destroy(Component component) {
    int mark = world.faults.mark();
    finish(component);
    world.faults.throwSince(mark);
  }

  /** Closes and removes a component. A callback may get here again, and then finishes the job. */
  void finish(Component component) {
    component.setFlag(Component.DYING, true);
    closeTo(component, 0);
    if (component.storageSlot != Component.NO_SLOT) {
      detach(component);
    }
  }

  private void detach(Component component) {
    GameObject owner = component.owner();
    ComponentChain.remove(owner, component);
    ComponentKind<?> kind = component.kind();
    kind.host.remove(component.storageSlot, ComponentChain.has(owner, kind));
    component.storageSlot = Component.NO_SLOT;
    world.posts.drop(component);
  }

  /** The level that a component should have, given the highest that the world allows now. */
  static int wantedLevel(Component component, int ceiling) {
    if (component.isActive()) {
      return ceiling;
    }
    return component.isAlive() ? Math.min(INITIALIZED, ceiling) : 0;
  }

  /** Raises a component as far as it should go. Throws what a callback throws. */
  void openTo(Component component, int ceiling) {
    int level = component.lifeLevel;
    int hears = component.kind().opening;
    int wanted = wantedLevel(component, ceiling);
    while (level < wanted) {
      if (((hears >>> level) & 1) == 0) {
        component.lifeLevel = (byte) ++level;
        continue;
      }
      component.lifeLevel = (byte) (level + 1);
      int mark = world.faults.mark();
      component.setFlag(Component.OPENING, true);
      call(component, level, OPENING);
      component.setFlag(Component.OPENING, false);
      world.faults.throwSince(mark);
      if (component.lifeLevel != ++level) {
        return;
      }
      wanted = wantedLevel(component, ceiling);
    }
  }

  /** Lowers a component to a level. What callbacks throw is reported, for the caller to throw. */
  void closeTo(Component component, int floor) {
    if (floor < ACTIVATED) {
      setRunning(component, false);
    }
    if (component.lifeLevel <= floor) {
      return;
    }
    int hears = component.kind().closing;
    // While it closes, a message must not open it again.
    boolean wasOpening = component.hasFlag(Component.OPENING);
    component.setFlag(Component.OPENING, true);
    while (component.lifeLevel > floor) {
      int level = --component.lifeLevel;
      if (((hears >>> level) & 1) != 0) {
        call(component, level, CLOSING);
      }
    }
    component.setFlag(Component.OPENING, wasOpening);
    if (component.storageSlot != Component.NO_SLOT) {
      world.posts.drop(component);
    }
  }

  static void setRunning(Component component, boolean running) {
    if (component.hasFlag(Component.RUNNING) != running) {
      component.setFlag(Component.RUNNING, running);
      component.kind().host.setRunning(component.storageSlot, running);
    }
  }

  private void call(Component component, int level, List<LifeCall> direction) {
    LifeCall callback = direction.get(level / 2);
    boolean manager = level % 2 == 0;
    Component outer = calling;
    calling = component;
    try {
      if (manager) {
        component.kind().callManager(callback, component);
        return;
      }
      switch (callback) {
        case INITIALIZE -> component.onInitialize();
        case ACTIVATED -> component.onActivated();
        case STARTED -> component.onSimulationStarted();
        case STOPPED -> component.onSimulationStopped();
        case DEACTIVATED -> component.onDeactivated();
        case DEINITIALIZE -> component.onDeinitialize();
      }
    } catch (Throwable thrown) {
      world.faults.report((manager ? "the manager's " : "") + callback.method(), component, thrown);
    } finally {
      calling = outer;
    }
  }
}
