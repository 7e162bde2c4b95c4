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
  private final ComponentChain chain;

  Lifecycle(World world) {
    this.world = world;
    this.chain = world.objects.chain;
  }

  /** Stores a component, links it last on its owner, and queues its opening callbacks. */
  void attach(GameObject owner, Component component, ComponentKind<?> kind) {
    int slot = kind.insert(component, chain.has(owner, kind));
    component.storeAt(kind, slot);
    chain.append(owner, kind, slot);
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
    if (component.isStored()) {
      detach(component);
    }
  }

  private void detach(Component component) {
    GameObject owner = component.owner();
    ComponentKind<?> kind = component.kind();
    int slot = component.storageSlot();
    world.posts.drop(component);
    chain.remove(owner, kind, slot);
    kind.host.remove(slot, chain.has(owner, kind));
    component.bury(owner);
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
    int level = component.lifeLevel();
    for (int wanted = wantedLevel(component, ceiling);
        level < wanted;
        wanted = wantedLevel(component, ceiling)) {
      ComponentKind<?> kind = component.kind();
      // Levels at which nothing is called are passed at once.
      level += Integer.numberOfTrailingZeros(kind.opening >>> level);
      if (level >= wanted) {
        component.setLifeLevel(wanted);
        return;
      }
      component.setLifeLevel(level + 1);
      int mark = world.faults.mark();
      component.setFlag(Component.OPENING, true);
      call(component, level, true);
      component.setFlag(Component.OPENING, false);
      world.faults.throwSince(mark);
      if (component.lifeLevel() != ++level || level == ceiling) {
        return;
      }
    }
  }

  /** Lowers a component to a level. What callbacks throw is reported, for the caller to throw. */
  void closeTo(Component component, int floor) {
    if (floor < ACTIVATED) {
      setRunning(component, false);
    }
    if (component.lifeLevel() <= floor) {
      return;
    }
    int hears = component.kind().closing;
    // While it closes, a message must not open it again.
    boolean wasOpening = component.hasFlag(Component.OPENING);
    component.setFlag(Component.OPENING, true);
    while (component.lifeLevel() > floor) {
      int level =
          Integer.SIZE
              - 1
              - Integer.numberOfLeadingZeros(hears & ((1 << component.lifeLevel()) - 1));
      component.setLifeLevel(Math.max(level, floor));
      if (level >= floor) {
        call(component, level, false);
      }
    }
    component.setFlag(Component.OPENING, wasOpening);
    if (component.isStored()) {
      world.posts.drop(component);
    }
  }

  static void setRunning(Component component, boolean running) {
    if (component.hasFlag(Component.RUNNING) != running) {
      component.setFlag(Component.RUNNING, running);
      component.kind().host.setRunning(component.storageSlot(), running);
    }
  }

  private void call(Component component, int level, boolean opens) {
    boolean manager = level % 2 == 0;
    Component outer = calling;
    calling = component;
    try {
      if (manager) {
        component.kind().callManager(callAt(level, opens), component);
      } else if (opens) {
        open(component, level + 1);
      } else {
        close(component, level + 1);
      }
    } catch (Throwable thrown) {
      world.faults.report(
          (manager ? "the manager's " : "") + callAt(level, opens).method(), component, thrown);
    } finally {
      calling = outer;
    }
  }

  private static LifeCall callAt(int level, boolean opens) {
    return (opens ? OPENING : CLOSING).get(level / 2);
  }

  private static void open(Component component, int level) {
    switch (level) {
      case INITIALIZED -> component.onInitialize();
      case ACTIVATED -> component.onActivated();
      default -> component.onSimulationStarted();
    }
  }

  private static void close(Component component, int level) {
    switch (level) {
      case INITIALIZED -> component.onDeinitialize();
      case ACTIVATED -> component.onDeactivated();
      default -> component.onSimulationStopped();
    }
  }
}
