package dev.orrery.world.internal.components;

import dev.orrery.world.Component;

/** Cancels the posts whose receiver is deactivated or destroyed. */
public interface PostCanceller {
  /** Cancels the posts to a stored component. */
  void drop(Component component);

  /** Cancels the posts to an object and to its components. */
  void dropAll(int object);
}
