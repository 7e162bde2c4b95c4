package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.internal.base.Changes;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.spi.UserClass;
import java.util.List;
import java.util.Objects;

/**
 * The activation pass, which gives waiting components their opening callbacks. It works in waves:
 * one wave opens all the components that are queued, and those that their callbacks add form the
 * next.
 */
public final class Activation {
  private static final int WAVES_ALWAYS_ALLOWED = 6;
  private static final int MAX_SPAWNED = 1_000_000;

  private final String world;
  private final RunState state;
  private final ComponentChain chain;
  private final ActivationQueue queue;
  private final Lifecycle lifecycle;
  private final Changes changes;
  private final Runnable startModules;

  // Whether some component was activated, or stopped, while the world was not simulating.
  private boolean someAwaitStart;

  private double time;

  public Activation(
      String world,
      RunState state,
      ComponentChain chain,
      ActivationQueue queue,
      Lifecycle lifecycle,
      Changes changes,
      Runnable startModules) {
    this.changes = changes;
    this.world = world;
    this.state = state;
    this.chain = chain;
    this.queue = queue;
    this.lifecycle = lifecycle;
    this.startModules = startModules;
  }

  /** The simulated time of the latest pass: the start or the end of its step. */
  public double time() {
    return time;
  }

  /** For a restore: sets whether some running component has yet to be started. */
  public void setSomeAwaitStart(boolean any) {
    someAwaitStart = any;
  }

  /** If a callback throws, the rest stays queued and the next pass takes it up again. */
  public void pass(double now) {
    time = now;
    boolean simulating = state.isSimulating();
    if (simulating) {
      startModules.run();
      queueThoseAwaitingStart();
    }
    int spawned = 0;
    for (int wave = 0; queue.size() > 0; wave++) {
      if (wave > WAVES_ALWAYS_ALLOWED && spawned > MAX_SPAWNED) {
        throw endless();
      }
      someAwaitStart |= !simulating;
      runWave(simulating ? Stage.STARTED : Stage.ACTIVATED);
      changes.notifyListeners();
      spawned += queue.size();
    }
  }

  private void queueThoseAwaitingStart() {
    if (someAwaitStart) {
      someAwaitStart = false;
      for (Component component : chain.all()) {
        if (ComponentBits.level(component) < Stage.STARTED.level && component.isActive()) {
          queue.add(component);
        }
      }
    }
  }

  /** Initializes all that wait now, then activates them, then starts them. */
  private void runWave(Stage last) {
    int end = queue.extent();
    queue.beginWalk();
    try {
      openAll(end, 0, Stage.INITIALIZED.level);
      if (last == Stage.STARTED) {
        openAll(end, Stage.INITIALIZED.level, Stage.ACTIVATED.level);
      }
      for (int position = 0; position < end; position++) {
        Component component = queue.get(position);
        if (component != null && !finishWithoutCallbacks(component, position, last.level)) {
          finishOpening(component, last.level);
        }
      }
    } finally {
      queue.endWalk();
    }
  }

  /** Leaves out the components that have no callback between the two levels. */
  private void openAll(int end, int above, int upTo) {
    int levels = (2 << upTo) - (2 << above);
    for (int position = 0; position < end && queue.hasOpeningCallbacks(levels); position++) {
      Component component = queue.get(position);
      if (component != null
          && (ComponentBits.block(component).store.stages.openingLevels & levels) != 0) {
        lifecycle.openTo(component, upTo);
      }
    }
  }

  /**
   * The fast path, for an active component that has no opening callback left. Returns false if it
   * does not apply.
   */
  private boolean finishWithoutCallbacks(Component component, int position, int level) {
    StoreBlock block = ComponentBits.block(component);
    int reached = ComponentBits.level(component);
    if (reached > level
        || block.store.stages.openingLevels >>> reached > 1
        || ComponentBits.has(
            component, ComponentBits.DISABLED | ComponentBits.DYING | ComponentBits.RUNNING)
        || block.ownerHas(
            ComponentBits.offset(component), ObjectTable.INACTIVE | ObjectTable.DYING)) {
      return false;
    }
    ComponentBits.setLevel(component, level);
    queue.removeAt(position, component);
    block.store.startRunning(component, block);
    return true;
  }

  private void finishOpening(Component component, int level) {
    lifecycle.openTo(component, level);
    queue.remove(component);
    if (ComponentBits.level(component) >= level) {
      ComponentStore.setRunning(component, true);
    } else if (component.isActive()) {
      // A callback closed it and enabled it again.
      queue.add(component);
    }
  }

  /**
   * Runs a component's opening callbacks now, because a message is sent to it. Returns whether it
   * is still active.
   */
  public boolean openEarly(Component component) {
    if (component.isActive() && !ComponentBits.has(component, ComponentBits.IN_CALLBACK)) {
      if (state.isSimulating()) {
        startModules.run();
      }
      lifecycle.openTo(component, Stage.ACTIVATED.level);
      // Asked again, since between steps a callback can end the simulation at once.
      if (ComponentBits.level(component) >= Stage.ACTIVATED.level && state.isSimulating()) {
        startModules.run();
        lifecycle.openTo(component, Stage.STARTED.level);
      }
    }
    return component.isActive();
  }

  /** Stops every started component, the last first. What they throw is reported. */
  public void stopAll() {
    List<Component> all = chain.all();
    for (int i = all.size() - 1; i >= 0; i--) {
      lifecycle.closeTo(all.get(i), Stage.ACTIVATED.level);
    }
    someAwaitStart = true;
  }

  private IllegalStateException endless() {
    Component last = Objects.requireNonNull(queue.get(queue.extent() - 1));
    return new IllegalStateException(
        ("Endless spawning in %s: opening callbacks have added or enabled over %d"
                + " components in one activation pass, most recently %s on object %s. A pass runs"
                + " until nothing is pending, so give the chain an end, or spawn from an update.")
            .formatted(world, MAX_SPAWNED, UserClass.of(last).getName(), last.owner()));
  }
}
