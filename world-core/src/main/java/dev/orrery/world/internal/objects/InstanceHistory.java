package dev.orrery.world.internal.objects;

import org.jspecify.annotations.Nullable;

/**
 * Shared by all instances that have stood for one object or component, from the first time that a
 * restore brings it back. Only they refer to it, so it is collected with them.
 */
public final class InstanceHistory {
  /** The instance that was made last, alive or not. */
  public Object newest;

  /** In the restore under way, the captured instance that the newest stands for. */
  public @Nullable Object replaces;

  /** What scenes remember of the object. */
  public @Nullable Object origin;

  public InstanceHistory(Object first) {
    this.newest = first;
  }
}
