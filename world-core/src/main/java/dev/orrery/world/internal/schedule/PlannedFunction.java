package dev.orrery.world.internal.schedule;

import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.internal.components.ComponentStore;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** A function with its settings as they were when the step began. */
record PlannedFunction(
    ScheduledFunction function,
    Phase phase,
    boolean whenSimulating,
    int batchSize,
    @Nullable IntSupplier items,
    @Nullable BooleanSupplier condition,
    double interval) {
  PlannedFunction(ScheduledFunction function) {
    this(
        function,
        function.phase,
        function.whenSimulating,
        function.batchSize,
        function.items,
        function.condition,
        function.interval);
  }

  /** The components of the function's module, if that is a manager. */
  @Nullable ComponentStore<?> store() {
    return function.module.store();
  }

  /** How many items there are to cut into batches. */
  int countItems() {
    ComponentStore<?> store = store();
    if (items != null) {
      return items.getAsInt();
    }
    return store == null ? 0 : store.extent();
  }

  /** The component that the calling thread's loop was visiting when the function threw. */
  @Nullable Component interrupted() {
    ComponentStore<?> store = store();
    return store == null ? null : store.host.interrupted();
  }

  /** Describes the function for error messages. */
  @Override
  public String toString() {
    return "phase " + phase + ", function " + function;
  }
}
