package dev.orrery.world.spi;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What managers need of their world beyond its public API. Injectable in the world's scope.
 *
 * <p>Components and tags pass as {@code Object} because this package lies below their types.
 */
public interface WorldPort {
  void register(ComponentHost<?> host);

  void observe(ObjectObserver observer);

  /** Throws unless this thread may make any change now. */
  void checkChange(String action);

  /** Throws unless this thread may write a value now, as an ASYNC batch may. */
  void checkWrite(String action);

  boolean isAsync();

  /** Whether an update function, callback or handler of a step is running. */
  boolean isStepping();

  /** The simulated time at which the activation pass under way takes place. */
  double activationTime();

  /** How many threads can run batches. */
  int workers();

  /** Which of the {@link #workers} the calling thread is; 0 outside ASYNC. */
  int worker();

  /** A number that changes whenever an update function begins. */
  long functionRun();

  /** Runs the action now, or with the current batch's deferred work in ASYNC. */
  void runSerially(Runnable action);

  /** Creates an object without asking {@link #checkChange}. */
  long createObject();

  void createObjects(long[] ids);

  void destroyObject(long id);

  void destroyObjects(long[] ids, int count);

  /** Whether some object is dying, and so still has rows that must not match. */
  boolean isDestroying();

  /** Whether the object is alive and active. */
  boolean isActive(long id);

  /** Throws unless the object is alive. */
  void checkAlive(long id, String action);

  /** Names an object for a message. */
  String describe(long id);

  /** Gives every live object, by ascending index. */
  void forEachObject(LongConsumer action);

  void forEachTagged(Object tag, LongConsumer action);

  boolean hasTag(long id, Object tag);

  void setTag(long id, Object tag, boolean present);

  /** The object's first component, without making its {@code GameObject}. */
  @Nullable Object firstComponent(long id);

  @Nullable Object nextComponent(Object component);

  /** Whether loops visit this component. */
  boolean isRunning(Object component);

  /** The component's slot, or -1 if this world does not store it. */
  int slotOf(Object component);

  void setSlot(Object component, int slot);

  void requestSettle(ComponentHost<?> host);

  /** Begins an operation that must finish whatever user code throws; see {@link #throwSince}. */
  int mark();

  /** Notes that user code threw. The subject is a component, or null for the object alone. */
  void report(String where, long id, @Nullable Object component, Throwable cause);

  /** Throws what was reported since the mark and not dismissed by the error handler. */
  void throwSince(int mark);

  /** A component's update threw. Returns only if the loop should go on. */
  void updateFailed(Object component, Throwable cause);

  /** Names the object that the exception now leaving the current function is about. */
  void blame(long id);
}
