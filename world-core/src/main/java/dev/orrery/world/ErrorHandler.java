package dev.orrery.world;

/**
 * Decides what an exception from user code does to a step. Returning goes on with the next
 * component, function or message; throwing ends the step, which is the default.
 *
 * <pre>{@code
 * worlds.builder(RunMode.SIMULATION).errorHandler(failure -> log(failure)).create();
 * }</pre>
 *
 * <p>It is called once for each exception, and never from an ASYNC batch.
 */
@FunctionalInterface
public interface ErrorHandler {
  /** Hears of one exception. */
  void handle(WorldException failure);
}
