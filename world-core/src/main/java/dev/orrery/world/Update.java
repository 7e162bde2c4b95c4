package dev.orrery.world;

/**
 * The body of an update function; see {@link Schedule}.
 *
 * <pre>{@code
 * schedule.add("cool", step -> heat -= step.delta());
 * }</pre>
 */
@FunctionalInterface
public interface Update {
  /** Does this step's work, or in {@link Phase#ASYNC} one batch of it. */
  void run(UpdateContext step);
}
