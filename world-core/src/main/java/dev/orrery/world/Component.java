package dev.orrery.world;

import dev.orrery.world.internal.base.Friends;
import dev.orrery.world.internal.components.ComponentBits;
import dev.orrery.world.internal.components.ComponentHistories;
import dev.orrery.world.internal.components.StoreBlock;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.spi.UserClass;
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
 * <p>There are three opening callbacks, and each has a closing one that undoes it. However a
 * component's life ends, it gets the closing callback for each opening one that it has had. None
 * needs a {@code super} call. The order is:
 *
 * <pre>
 * onInitialize (onActivated (onSimulationStarted onSimulationStopped)* onDeactivated)*
 * onDeinitialize
 * </pre>
 *
 * <p>Opening callbacks are delayed, so that the code that added the component can set its fields
 * first. They run in the next activation pass, which the world makes at the start and the end of
 * each step. Closing callbacks run at once, while the owner can still be read.
 *
 * <p>A reference to a component is safe to keep: once it is destroyed, {@link #isAlive} stays
 * false. Methods that change a component, or send or post to it, throw {@link
 * IllegalStateException} if the world {@linkplain World cannot be changed now}. Those that run
 * callbacks, hooks or handlers throw {@link WorldException} if one of them throws.
 */
public abstract class Component {
  // ComponentAccess and ComponentBits say what these hold.
  @Nullable Object blockOrOwner;
  int bits;

  /** The owner and world are not known yet in a constructor; use {@link #onInitialize}. */
  protected Component() {}

  /**
   * Returns the object that this component is on, or was on until it was destroyed.
   *
   * @throws IllegalStateException if this component has not been added to an object
   */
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
   * Returns the owner's first component of a class or interface, active or not, or null if there is
   * none. It is the same as {@code owner().get(type)}, but faster, since it does not load the
   * {@link GameObject}.
   *
   * @throws IllegalStateException if this component has not been added to an object
   * @since 1.1.0
   */
  public <T> @Nullable T ownerComponent(Class<T> type) {
    return blockOrOwner instanceof StoreBlock block
        ? type.cast(block.ownerComponent(offset(), type))
        : owner().get(type);
  }

  /**
   * Returns the owner's world.
   *
   * @throws IllegalStateException if this component has not been added to an object
   */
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

  /**
   * Sets this component's own enabled flag. Disabling stops and deactivates it at once; enabling
   * takes effect in the next activation pass.
   *
   * @throws IllegalStateException if this component is destroyed
   */
  public final void setEnabled(boolean enabled) {
    if (blockOrOwner == null) {
      ComponentBits.setEnabled(this, enabled);
    } else {
      checkChange("enable or disable a component");
      world().parts.enabling.setEnabled(this, enabled);
    }
  }

  /**
   * Runs this component's closing callbacks, and removes it from its owner. Destroying it again
   * does nothing.
   *
   * @throws IllegalStateException if this component has not been added to an object
   */
  public final void destroy() {
    if (!has(ComponentBits.DYING)) {
      checkChange("destroy a component");
      world().parts.destruction.destroy(this);
    }
  }

  /**
   * Tells change hooks and queries for changes that this component's fields were written.
   *
   * @throws IllegalStateException if this component is destroyed or not added yet
   */
  public final void markChanged() {
    world().parts.guard.checkWrite("mark a component changed");
    checkStored("mark a component changed");
    ComponentBits.block(this).store.markChanged(this);
  }

  /**
   * Calls this component's {@link OnMessage} handlers now, and those of no other component.
   *
   * @return whether it is active and has a handler for the message
   * @throws IllegalStateException if this component is destroyed or not added yet
   * @since 1.1.0
   */
  public boolean sendToComponent(Object message) {
    checkChange("send a message");
    return world().parts.messenger.sendTo(this, message);
  }

  /**
   * Delivers a message to this component alone, at the start of the next step.
   *
   * @throws IllegalStateException if this component is destroyed or not added yet
   */
  public final void post(Object message) {
    post(message, 0);
  }

  /**
   * Delivers a message to this component alone after some simulated seconds. It is dropped if the
   * component is stopped or deactivated first, so a timer set in {@link #onSimulationStarted} never
   * runs twice.
   *
   * @throws IllegalArgumentException if the delay is negative or not finite
   * @throws IllegalStateException if this component is destroyed or not added yet
   */
  public final void post(Object message, double seconds) {
    checkStored("post a message");
    world().parts.posts.post(ownerIndex(), this, message, seconds);
  }

  /**
   * Delivers a message to this component alone when the given phase next begins.
   *
   * @throws IllegalArgumentException if the phase is {@link Phase#PRESENT}
   * @throws IllegalStateException if this component is destroyed or not added yet
   */
  public final void post(Object message, Phase phase) {
    checkStored("post a message");
    world().parts.posts.post(ownerIndex(), this, message, phase);
  }

  /**
   * Like {@link GameObject#postEvery}, to this component alone. It also ends when the component is
   * stopped or deactivated.
   *
   * @throws IllegalArgumentException unless the interval is finite and at least 0.0001
   * @throws IllegalStateException if this component is destroyed or not added yet
   * @since 1.1.0
   */
  public void postEvery(Object message, double seconds) {
    checkStored("post a message");
    world().parts.posts.postEvery(ownerIndex(), this, message, seconds);
  }

  /**
   * Cancels the waiting posts to this component that equal the message, and returns whether there
   * were any.
   */
  public final boolean cancelPost(Object message) {
    return isStored() && world().parts.posts.cancel(ownerIndex(), this, message);
  }

  /**
   * Called once, in the first activation pass after this component was added, even if it is
   * inactive.
   */
  protected void onInitialize() {}

  /** Called in an activation pass when this component has become active, in any run mode. */
  protected void onActivated() {}

  /**
   * Called in an activation pass while the world is simulating, after all the components that
   * waited with this one have been activated.
   */
  protected void onSimulationStarted() {}

  /** Called before {@link #onDeactivated}, and on a switch to the editor, but not for a pause. */
  protected void onSimulationStopped() {}

  /** Called as soon as this component is no longer active. */
  protected void onDeactivated() {}

  /**
   * Called once, when this component is destroyed, provided that {@link #onInitialize} was called.
   */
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
          "Cannot %s: %s of object %s is destroyed. Check isAlive() first."
              .formatted(action, UserClass.of(this).getName(), owner()));
    }
  }

  private IllegalStateException notAdded() {
    return new IllegalStateException(
        UserClass.of(this).getName()
            + " is not on an object yet, so it has no owner or world. Pass it to GameObject.add"
            + " first, and move such work from its constructor to onInitialize().");
  }
}
