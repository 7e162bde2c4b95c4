package dev.orrery.world.internal.components;

import dev.orrery.world.Component;

/** The waiting posts, as far as the end of their receivers concerns them. */
public interface PostCanceller {
  /** Cancels the posts to a stored component. */
  void drop(Component component);

  /** Cancels the posts to an object and to its components. */
  void dropAll(int object);
}
