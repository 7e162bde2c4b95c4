package dev.orrery.world;

/** When an update function runs. A step runs the first four in this order. */
public enum Phase {
  /** The default: after messages that are due have arrived. */
  PRE_ASYNC,

  /**
   * Runs in batches, on several threads. A batch may write only its own components, its own data
   * and their owners' local transforms, and must read nothing that another batch writes. It may
   * also post messages, send events and {@link UpdateContext#defer defer} work. Any other change
   * throws.
   */
  ASYNC,

  /** After the batches' posts and deferred work have been applied. */
  POST_ASYNC,

  /** After the phases that move things. A global transform is current when it is read. */
  POST_TRANSFORM,

  /**
   * For drawing and sound. It is not part of a step, but runs once a displayed frame, in {@link
   * World#present}. Changing the world throws.
   */
  PRESENT
}
