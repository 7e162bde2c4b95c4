package dev.orrery.world.spi;

/** Decides whether the calling thread may change the world now. Injectable in the world's scope. */
public interface GuardPort {
  /** Throws unless this thread may make any change now. */
  void checkChange(String action);

  /** Throws unless this thread may write a value now, as an ASYNC batch may. */
  void checkWrite(String action);

  /** Whether the batches of an ASYNC function are running. */
  boolean isAsync();
}
