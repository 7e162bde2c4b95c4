package dev.orrery.world;

/** When an update function runs. A step runs the first four in this order. */
public enum Phase {
  /** The default: after messages that are due have arrived. */
  PRE_ASYNC,

  /**
   * In batches, on several threads. A batch writes only its own components and their owners' local
   * transforms, and reads nothing that another batch writes. It may post and {@link
   * UpdateContext#defer defer}; any other change throws.
   */
  ASYNC,

  /** After the batches' posts and deferred work have been applied. */
  POST_ASYNC,

  /** After the phases that move things. A global transform is current when it is read. */
  POST_TRANSFORM,

  /** Not in a step, but once a displayed frame, in {@link World#present}. Changes throw. */
  PRESENT
}
