package dev.orrery.world;

import dev.orrery.world.internal.ObjectTable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A piece of state and behaviour on a {@link GameObject}. Each subclass has exactly one manager,
 * which stores and updates its instances.
 *
 * <pre>{@code
 * public final class Fuse extends Component {
 *   float seconds = 3;
 *
 *   protected void onSimulationStarted() { post(new Explode(), seconds); }
 * }
 * }</pre>
 *
 * <p>The callbacks nest and always pair, whatever ends a component's life, and none needs a {@code
 * super} call:
 *
 * <pre>
 * onInitialize (onActivated (onSimulationStarted onSimulationStopped)* onDeactivated)*
 * onDeinitialize
 * </pre>
 *
 * <p>Opening callbacks wait for the next activation pass, at the start and end of each step, so the
 * creator can set fields first. Closing ones run at once, with the owner still readable. A
 * reference to a component is safe to keep: once destroyed, it says so for ever.
 */
public abstract class Component {
  static final int DISABLED = 1;
  static final int QUEUED = 2;
  static final int RUNNING = 4;
  static final int OPENING = 8;
  static final int DYING = 16;

  /** Set only while a restore sorts out the components that it keeps. */
  static final int KEPT = 32;

  static final int NO_SLOT = -1;
  static final int SLOT_BITS = 23;
  static final int MOST_SLOTS = 1 << SLOT_BITS;
  private static final int LEVEL_SHIFT = 6;
  private static final int LEVEL_MASK = 7 << LEVEL_SHIFT;
  private static final int SLOT_SHIFT = Integer.SIZE - SLOT_BITS;

  // Every byte here is paid for in each update loop's cache traffic, so there are only eight.

  /** Null until added, the ComponentKind while stored, and the former owner once destroyed. */
  private @Nullable Object home;

  /** The slot, the lifecycle level and the flags. */
  private int bits;

  /** The owner and world are not known yet in a constructor; use {@link #onInitialize}. */
  protected Component() {}

  /** The object that this component is on, or was on until it was destroyed. */
  public final GameObject owner() {
    if (home instanceof ComponentKind<?> kind) {
      return kind.owner(slot());
    }
    if (home == null) {
      throw notAdded();
    }
    return (GameObject) home;
  }

  /** The owner's world. */
  public final World world() {
    return home instanceof ComponentKind<?> kind ? kind.world : owner().world();
  }

  /** Whether this component has been added to an object and not destroyed. */
  public final boolean isAlive() {
    return !hasFlag(DYING) && ownerLacks(ObjectTable.DYING);
  }

  /** The stored wish, whatever the owner's state. */
  public final boolean isEnabled() {
    return !hasFlag(DISABLED);
  }

  /** Whether this component is alive and enabled, on an active owner. */
  public final boolean isActive() {
    return !hasFlag(DISABLED | DYING) && ownerLacks(ObjectTable.INACTIVE | ObjectTable.DYING);
  }

  /** Disabling stops and deactivates at once; enabling takes effect in the next activation pass. */
  public final void setEnabled(boolean enabled) {
    if (!wasAdded()) {
      setFlag(DISABLED, !enabled);
    } else {
      checkChange("enable or disable a component");
      world().lifecycle.setEnabled(this, enabled);
    }
  }

  /** Closes this component and takes it off its owner. Doing so again does nothing. */
  public final void destroy() {
    if (!hasFlag(DYING)) {
      checkChange("destroy a component");
      world().lifecycle.destroy(this);
    }
  }

  /** Tells change hooks and queries for changes that this component's fields were written. */
  public final void markChanged() {
    world().guard.checkWrite("mark a component changed");
    checkStored("mark a component changed");
    kind().markChanged(this);
  }

  /** Delivers a message to this component alone, at the start of the next step. */
  public final void post(Object message) {
    post(message, 0);
  }

  /**
   * Delivers a message to this component alone after some simulated seconds. It is dropped if the
   * component is stopped or deactivated first, so a timer armed in {@link #onSimulationStarted}
   * never runs twice.
   */
  public final void post(Object message, double seconds) {
    checkStored("post a message");
    world().posts.post(ownerIndex(), this, message, seconds);
  }

  /** Delivers a message to this component alone when the given phase next begins. */
  public final void post(Object message, Phase phase) {
    checkStored("post a message");
    world().posts.post(ownerIndex(), this, message, phase);
  }

  /** Cancels the waiting posts to this component that equal the message; says if there were any. */
  public final boolean cancelPost(Object message) {
    return isStored() && world().posts.cancel(owner(), this, message);
  }

  /** Called once, in the first activation pass after adding, even if inactive. */
  protected void onInitialize() {}

  /** Called in an activation pass, in any mode, when this component has become active. */
  protected void onActivated() {}

  /** Called in a simulating activation pass, after all that are new with it were activated. */
  protected void onSimulationStarted() {}

  /** Called before {@link #onDeactivated}, and on a switch to the editor, but not for a pause. */
  protected void onSimulationStopped() {}

  /** Called as soon as this component is no longer active. */
  protected void onDeactivated() {}

  /** Called once, on destruction, if {@link #onInitialize} was. */
  protected void onDeinitialize() {}

  final boolean wasAdded() {
    return home != null;
  }

  final boolean isStored() {
    return home instanceof ComponentKind;
  }

  /** The kind of a stored component. */
  final ComponentKind<?> kind() {
    return (ComponentKind<?>) Objects.requireNonNull(home);
  }

  final int storageSlot() {
    return isStored() ? slot() : NO_SLOT;
  }

  final void storeAt(ComponentKind<?> kind, int slot) {
    home = kind;
    bits = (slot << SLOT_SHIFT) | (bits & ((1 << SLOT_SHIFT) - 1));
  }

  /** Ends this component for good, though it goes on knowing its owner. */
  final void bury(GameObject formerOwner) {
    home = formerOwner;
    setFlag(DYING, true);
  }

  final @Nullable Component nextOnOwner() {
    return home instanceof ComponentKind<?> kind
        ? kind.chain.at(ComponentChain.next(kind, slot()))
        : null;
  }

  final int lifeLevel() {
    return (bits & LEVEL_MASK) >>> LEVEL_SHIFT;
  }

  final void setLifeLevel(int level) {
    bits = (bits & ~LEVEL_MASK) | (level << LEVEL_SHIFT);
  }

  /** Whether any of the flags is set. */
  final boolean hasFlag(int flag) {
    return (bits & flag) != 0;
  }

  final void setFlag(int flag, boolean on) {
    bits = on ? bits | flag : bits & ~flag;
  }

  /** The owner's index, while stored. */
  final int ownerIndex() {
    return ComponentChain.ownerIndex(kind(), slot());
  }

  private int slot() {
    return bits >>> SLOT_SHIFT;
  }

  private boolean ownerLacks(int objectFlags) {
    return home instanceof ComponentKind<?> kind
        && !kind.objects.table.has(ComponentChain.ownerIndex(kind, slot()), objectFlags);
  }

  private void checkChange(String action) {
    checkStored(action);
    world().guard.checkChange(action);
  }

  private void checkStored(String action) {
    if (!isStored()) {
      throw new IllegalStateException(
          "Cannot %s: %s of object %s is destroyed, and stays so. Check isAlive() first."
              .formatted(action, getClass().getName(), owner()));
    }
  }

  private IllegalStateException notAdded() {
    return new IllegalStateException(
        getClass().getName()
            + " is not on an object yet, so it has no owner or world. Pass it to GameObject.add"
            + " first, and move such work from its constructor to onInitialize().");
  }
}
