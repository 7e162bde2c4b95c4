package dev.orrery.world;

/**
 * Wraps what user code threw in an update function, callback, hook or message handler. The message
 * names the world, phase, function, component and object; {@link #getCause} is the original. The
 * world is still consistent, and the next update runs.
 */
public final class WorldException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final long objectId;

  WorldException(String message, long objectId, Throwable cause) {
    super(message, cause);
    this.objectId = objectId;
  }

  /** The id of the object concerned, or 0 if there is none. */
  public long objectId() {
    return objectId;
  }
}
