package dev.orrery.world.spi;

import dev.orrery.world.Component;
import org.jspecify.annotations.Nullable;

/** Describes the step and the update function that are running. Injectable in the world's scope. */
public interface StepPort {
  /** Whether an update function, callback or handler of a step is running. */
  boolean isStepping();

  /** The simulated time at which the activation pass under way takes place. */
  double activationTime();

  /** How many threads can run batches. */
  int workers();

  /** Which of the {@link #workers} the calling thread is; 0 outside ASYNC. */
  int worker();

  /** The component of {@link #isInComponentCallback}, unless the callback has destroyed it. */
  @Nullable Component callingComponent();

  /** Whether a callback of a component, or of its manager for it, is running. */
  boolean isInComponentCallback();

  /** A number that changes when an update function begins and when a step ends; 0 before either. */
  long functionRun();

  /** Runs the action now, or with the current batch's deferred work in ASYNC. */
  void runSerially(Runnable action);

  /** A component's update threw. Returns only if the loop should go on. */
  void updateFailed(Component component, Throwable cause);

  /** Sets the object that the error message names, when the current function is about to throw. */
  void setFailedObject(long id);
}
