package dev.orrery.world.internal.components;

import static dev.orrery.world.internal.components.ComponentAccess.COMPONENTS;

import dev.orrery.world.Component;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.spi.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Takes single components through their {@link Stage}s. The level changes before each callback, so
 * each opening callback gets its closing one, whatever a callback does or throws.
 */
public final class Lifecycle {
  private final ObjectTable table;
  private final ComponentChain chain;

  private final PostCanceller posts;
  private final Faults faults;

  // The handle of the component whose callback is running. A reference would cost a write barrier.
  private int calling = ComponentChain.NONE;

  public Lifecycle(ObjectTable table, ComponentChain chain, PostCanceller posts, Faults faults) {

    this.table = table;
    this.chain = chain;

    this.posts = posts;
    this.faults = faults;
  }

  /** Closes and removes a component. A callback may get here again, and then finishes the job. */
  public void detach(Component component) {
    ComponentBits.set(component, ComponentBits.DYING, true);
    closeTo(component, 0);
    if (ComponentBits.isStored(component)) {
      dropPosts(component);
      ComponentBits.block(component).store.remove(component);
    }
  }

  /** The level that a component should have, given the highest that the world allows now. */
  private int wantedLevel(Component component, int maxLevel) {
    if (ComponentBits.has(component, ComponentBits.DYING)) {
      return 0;
    }
    int owner = ComponentBits.ownerIndex(component);
    if (!ComponentBits.has(component, ComponentBits.DISABLED)
        && !table.has(owner, ObjectTable.INACTIVE | ObjectTable.DYING)) {
      return maxLevel;
    }
    return table.has(owner, ObjectTable.DYING) ? 0 : Math.min(Stage.INITIALIZED.level, maxLevel);
  }

  /**
   * Runs a component's opening callbacks, up to {@code maxLevel} at most. Throws what a callback
   * throws.
   */
  public void openTo(Component component, int maxLevel) {
    int level = ComponentBits.level(component);
    while (level < maxLevel) {
      int wanted = wantedLevel(component, maxLevel);
      if (level >= wanted) {
        return;
      }
      Stage stage = ComponentBits.block(component).store.stages.nextToEnter(level);
      if (stage == null || stage.level > wanted) {
        ComponentBits.setLevel(component, wanted);
        return;
      }
      level = stage.level;
      ComponentBits.setLevel(component, level);
      int mark = faults.mark();
      call(component, stage, stage.opening);
      faults.throwSince(mark);
      if (ComponentBits.level(component) != level) {
        return;
      }
    }
  }

  /**
   * Runs a component's closing callbacks, down to {@code minLevel}. Exceptions are reported to
   * Faults, and the caller throws them.
   */
  public void closeTo(Component component, int minLevel) {
    if (minLevel < Stage.ACTIVATED.level) {
      ComponentStore.setRunning(component, false);
    }
    int level = ComponentBits.level(component);
    if (level <= minLevel) {
      return;
    }
    StagePlan stages = ComponentBits.block(component).store.stages;
    for (; level > minLevel; level = ComponentBits.level(component)) {
      Stage stage = stages.nextToLeave(level);
      if (stage == null || stage.level <= minLevel) {
        ComponentBits.setLevel(component, minLevel);
        break;
      }
      ComponentBits.setLevel(component, stage.level - 1);
      call(component, stage, stage.closing);
    }
    dropPosts(component);
  }

  private void dropPosts(Component component) {
    if (ComponentBits.has(component, ComponentBits.HAS_POSTS)) {
      ComponentBits.set(component, ComponentBits.HAS_POSTS, false);
      posts.drop(component);
    }
  }

  private void call(Component component, Stage stage, Callback callback) {
    int outer = calling;
    boolean nested = ComponentBits.has(component, ComponentBits.IN_CALLBACK);
    calling = ComponentChain.handleOf(component);
    ComponentBits.set(component, ComponentBits.IN_CALLBACK, true);
    try {
      if (stage.receiver == Stage.Receiver.COMPONENT) {
        COMPONENTS.call(callback, component);
      } else {
        ComponentBits.block(component).store.callManager(callback, component);
      }
    } catch (Throwable thrown) {
      faults.report(
          (stage.receiver == Stage.Receiver.MANAGER ? "the manager's " : "") + callback.method(),
          component,
          thrown);
    } finally {
      calling = outer;
      ComponentBits.set(component, ComponentBits.IN_CALLBACK, nested);
    }
  }

  /** Whether a component's callback, or its manager's callback for it, is running. */
  public boolean isCalling() {
    return calling != ComponentChain.NONE;
  }

  /** The component of {@link #isCalling}, unless the callback has destroyed it. */
  public @Nullable Component calling() {
    Component component = chain.at(calling);
    return component != null && ComponentBits.has(component, ComponentBits.IN_CALLBACK)
        ? component
        : null;
  }
}
