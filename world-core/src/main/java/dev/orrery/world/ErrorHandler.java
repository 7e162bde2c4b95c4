package dev.orrery.world;

/**
 * Decides what an exception from user code does to a step. If the handler returns, the step goes on
 * with the next component, function or message. If it throws, the step ends, as it does in a world
 * without a handler.
 *
 * <pre>{@code
 * worlds.builder(RunMode.SIMULATION).errorHandler(failure -> log(failure)).create();
 * }</pre>
 *
 * <p>It is called once for each exception, and never from an ASYNC batch.
 */
@FunctionalInterface
public interface ErrorHandler {
  /** Handles one exception. Return to go on with the step, or throw to end it. */
  void handle(WorldException failure);
}
