package dev.orrery.world;

import dev.orrery.world.internal.base.Friends;
import dev.orrery.world.internal.components.ComponentBits;
import dev.orrery.world.internal.components.ComponentHistories;
import dev.orrery.world.internal.components.StoreBlock;
import dev.orrery.world.internal.objects.ObjectTable;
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
  // ComponentAccess and ComponentBits say what these hold.
  @Nullable Object blockOrOwner;
  int bits;

  /** The owner and world are not known yet in a constructor; use {@link #onInitialize}. */
  protected Component() {}

  /** The object that this component is on, or was on until it was destroyed. */
  public final GameObject owner() {
    if (blockOrOwner instanceof StoreBlock block) {
      return block.owner(offset());
    }
    if (blockOrOwner == null) {
      throw notAdded();
    }
    return ComponentHistories.formerOwner(blockOrOwner);
  }

  /**
   * The same as {@code owner().transform()}, but faster, since it does not load the {@link
   * GameObject}.
   *
   * @throws IllegalStateException if this component has not been added to an object
   * @since 1.1.0
   */
  public Transform ownerTransform() {
    return blockOrOwner instanceof StoreBlock block
        ? block.ownerTransform(offset())
        : owner().transform();
  }

  /**
   * The same as {@code owner().get(type)}, but faster, since it does not load the {@link
   * GameObject}: the owner's first component that is an instance of a class or interface, active or
   * not; or null.
   *
   * @throws IllegalStateException if this component has not been added to an object
   * @since 1.1.0
   */
  public <T> @Nullable T ownerComponent(Class<T> type) {
    return blockOrOwner instanceof StoreBlock block
        ? type.cast(block.ownerComponent(offset(), type))
        : owner().get(type);
  }

  /** The owner's world. */
  public final World world() {
    return blockOrOwner instanceof StoreBlock block ? block.store.world : owner().world();
  }

  /** Whether this component has been added to an object and not destroyed. */
  public final boolean isAlive() {
    return !has(ComponentBits.DYING) && ownerLacks(ObjectTable.DYING);
  }

  /** Returns this component's own enabled flag. It is active only if its owner is active too. */
  public final boolean isEnabled() {
    return !has(ComponentBits.DISABLED);
  }

  /** Whether this component is alive and enabled, on an active owner. */
  public final boolean isActive() {
    return !has(ComponentBits.DISABLED | ComponentBits.DYING)
        && ownerLacks(ObjectTable.INACTIVE | ObjectTable.DYING);
  }

  /** Disabling stops and deactivates at once; enabling takes effect in the next activation pass. */
  public final void setEnabled(boolean enabled) {
    if (blockOrOwner == null) {
      ComponentBits.setEnabled(this, enabled);
    } else {
      checkChange("enable or disable a component");
      world().parts.enabling.setEnabled(this, enabled);
    }
  }

  /** Closes this component and takes it off its owner. Doing so again does nothing. */
  public final void destroy() {
    if (!has(ComponentBits.DYING)) {
      checkChange("destroy a component");
      world().parts.destruction.destroy(this);
    }
  }

  /** Tells change hooks and queries for changes that this component's fields were written. */
  public final void markChanged() {
    world().parts.guard.checkWrite("mark a component changed");
    checkStored("mark a component changed");
    ComponentBits.block(this).store.markChanged(this);
  }

  /**
   * Calls this component's {@link OnMessage} handlers now, and no other's. Says whether it is
   * active and has one.
   *
   * @throws IllegalStateException if this component is destroyed or not added yet
   * @since 1.1.0
   */
  public boolean sendToComponent(Object message) {
    checkChange("send a message");
    return world().parts.messenger.sendTo(this, message);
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
    world().parts.posts.post(ownerIndex(), this, message, seconds);
  }

  /** Delivers a message to this component alone when the given phase next begins. */
  public final void post(Object message, Phase phase) {
    checkStored("post a message");
    world().parts.posts.post(ownerIndex(), this, message, phase);
  }

  /**
   * Like {@link GameObject#postEvery}, to this component alone. It also ends when the component is
   * stopped or deactivated.
   *
   * @throws IllegalArgumentException unless the interval is finite and at least 0.0001
   * @since 1.1.0
   */
  public void postEvery(Object message, double seconds) {
    checkStored("post a message");
    world().parts.posts.postEvery(ownerIndex(), this, message, seconds);
  }

  /** Cancels the waiting posts to this component that equal the message; says if there were any. */
  public final boolean cancelPost(Object message) {
    return isStored() && world().parts.posts.cancel(ownerIndex(), this, message);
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

  /** {@link Friends} finds this by its name. */
  @SuppressWarnings("UnusedMethod")
  private static Object friend() {
    return new Friend();
  }

  private boolean isStored() {
    return blockOrOwner instanceof StoreBlock;
  }

  private boolean has(int flags) {
    return (bits & flags) != 0;
  }

  private int offset() {
    return ComponentBits.offset(bits);
  }

  private int ownerIndex() {
    return ComponentBits.ownerIndex(this);
  }

  private boolean ownerLacks(int objectFlags) {
    return blockOrOwner instanceof StoreBlock block && !block.ownerHas(offset(), objectFlags);
  }

  private void checkChange(String action) {
    checkStored(action);
    world().parts.guard.checkChange(action);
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
