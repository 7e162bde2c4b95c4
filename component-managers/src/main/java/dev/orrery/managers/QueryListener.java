package dev.orrery.managers;

/**
 * Is called when an object starts or stops matching a {@link Query}.
 *
 * <pre>{@code
 * entities.query(BURNING).without(WET).addListener(new QueryListener() {
 *   public void onEnter(long id) { fires++; }
 *   public void onLeave(long id) { fires--; }
 * });
 * }</pre>
 *
 * <p>It is called before the call that made the change returns. For a class component that is the
 * activation pass, since one matches only once it has had its opening callbacks. Every {@code
 * onEnter} is followed by one {@code onLeave}, also in a restore and as the world closes. A
 * listener may change the world.
 *
 * @since 1.1.0
 */
public interface QueryListener {
  /** Called when the object has begun to match. */
  default void onEnter(long id) {}

  /**
   * Called when it no longer does. An object that is being destroyed can still be read; one that a
   * restore has removed cannot.
   */
  default void onLeave(long id) {}
}
