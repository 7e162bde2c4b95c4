package dev.orrery.world.internal.objects;

import org.jspecify.annotations.Nullable;

/**
 * Links all the instances that one object or component has had. It is created when a restore first
 * revives that object or component. Only the instances refer to it, so it is garbage-collected with
 * them.
 */
public final class InstanceHistory {
  /** The instance that was made last, alive or not. */
  public Object newest;

  /** In the restore under way, the captured instance that the newest replaces. */
  public @Nullable Object replaces;

  /** Which scene or prefab the object came from. */
  public @Nullable Object origin;

  public InstanceHistory(Object first) {
    this.newest = first;
  }
}
