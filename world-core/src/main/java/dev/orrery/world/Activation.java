package dev.orrery.world;

import java.util.ArrayList;
import java.util.List;

/** The activation pass: gives waiting components their opening callbacks, in waves. */
final class Activation {
  private static final int WAVES_ALWAYS_ALLOWED = 6;
  private static final int MOST_SPAWNED = 1_000_000;

  private final World world;

  // The opening callbacks that any queued component has, so that a wave skips unheard rounds.
  private int heard;

  final List<Component> queue = new ArrayList<>();

  /** Whether some component was activated, or stopped, while the world was not simulating. */
  boolean someAwaitStart;

  /** The simulated time of the latest pass: the start or the end of its step. */
  double time;

  Activation(World world) {
    this.world = world;
  }

  void enqueue(Component component) {
    if (!component.hasFlag(Component.QUEUED | Component.DYING)) {
      component.setFlag(Component.QUEUED, true);
      queue.add(component);
      heard |= component.kind().opening;
    }
  }

  /** If a callback throws, the rest stays queued and the next pass takes it up again. */
  void pass(double now) {
    time = now;
    boolean simulating = world.isSimulating();
    if (simulating) {
      world.modules.startSimulation();
      if (someAwaitStart) {
        someAwaitStart = false;
        for (Component component : world.objects.allComponents()) {
          if (component.lifeLevel() < Lifecycle.STARTED && component.isActive()) {
            enqueue(component);
          }
        }
      }
    }
    int spawned = 0;
    for (int wave = 0; !queue.isEmpty(); wave++) {
      if (wave > WAVES_ALWAYS_ALLOWED && spawned > MOST_SPAWNED) {
        throw endless();
      }
      someAwaitStart |= !simulating;
      runWave(queue.size(), simulating ? Lifecycle.STARTED : Lifecycle.ACTIVATED);
      spawned += queue.size();
    }
  }

  private void runWave(int size, int ceiling) {
    Lifecycle lifecycle = world.lifecycle;
    for (int level = Lifecycle.INITIALIZED; level < ceiling; level += 2) {
      for (int i = 0; i < size && ComponentKind.opensAt(heard, level); i++) {
        Component component = queue.get(i);
        if (component.isStored() && ComponentKind.opensAt(component.kind().opening, level)) {
          lifecycle.openTo(component, level);
        }
      }
    }
    int done = 0;
    try {
      for (; done < size; done++) {
        Component component = queue.get(done);
        lifecycle.openTo(component, ceiling);
        component.setFlag(Component.QUEUED, false);
        if (component.lifeLevel() >= ceiling) {
          Lifecycle.setRunning(component, true);
        } else if (component.isActive()) {
          // A callback closed it and enabled it again.
          enqueue(component);
        }
      }
    } finally {
      // Also after an exception: one that stayed could be queued twice, which no restore repeats.
      if (done == queue.size()) {
        queue.clear();
        heard = 0;
      } else {
        queue.subList(0, done).clear();
      }
    }
  }

  /** Stops every started component, children's and later ones first, and then the modules. */
  void stopSimulation() {
    List<Component> all = world.objects.allComponents();
    for (int i = all.size() - 1; i >= 0; i--) {
      world.lifecycle.closeTo(all.get(i), Lifecycle.ACTIVATED);
    }
    someAwaitStart = true;
    world.modules.stopSimulation();
  }

  /** Lets go of the destroyed components in the queue, unless a pass is walking it. */
  void forgetDestroyed() {
    if (!world.guard.isBusy()) {
      queue.removeIf(component -> component.hasFlag(Component.DYING));
    }
  }

  private IllegalStateException endless() {
    Component last = queue.get(queue.size() - 1);
    return new IllegalStateException(
        ("Endless spawning in world \"%s\": opening callbacks have added or enabled over %d"
                + " components in one activation pass, most lately %s on object %s. A pass runs"
                + " until nothing is pending, so give the chain an end, or spawn from an update.")
            .formatted(world.name(), MOST_SPAWNED, last.getClass().getName(), last.owner()));
  }
}
