package dev.orrery.world.internal.schedule;

import dev.orrery.world.Phase;
import dev.orrery.world.Update;
import dev.orrery.world.UpdateFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** One update function and its settings. Call {@link #beforeChange} before writing one of them. */
public final class ScheduledFunction {
  private static final int DEFAULT_BATCH_SIZE = 1024;

  /** Asks to run after, or before, a function or the functions of a module class. */
  record Constraint(Object target, boolean after, boolean optional) {}

  /** The module's name and the function's. */
  public final String name;

  /** The same in every run, and different for any two functions of a world. */
  public final String stableName;

  /** The public view of this function. */
  public final UpdateFunction handle;

  public Phase phase = Phase.PRE_ASYNC;
  public boolean whenSimulating;
  public int priority;
  public int batchSize = DEFAULT_BATCH_SIZE;
  public @Nullable IntSupplier items;
  public @Nullable BooleanSupplier condition;

  /** In simulated seconds; 0 forevery step. */
  public double interval;

  /** Null unless it has run while the profiler was on. */
  public @Nullable RunTimes times;

  final InstalledModule module;
  final Update body;
  final List<Constraint> constraints = new ArrayList<>();

  private final Scheduler scheduler;
  private boolean enabled = true;
  private boolean removed;

  ScheduledFunction(
      Scheduler scheduler,
      InstalledModule module,
      String localName,
      Update body,
      Function<ScheduledFunction, UpdateFunction> newHandle) {
    this.scheduler = scheduler;
    this.module = module;
    this.body = body;
    this.name = module.name() + "." + localName;
    this.stableName = name + " " + module.boundAs().getName();
    this.handle = newHandle.apply(this);
  }

  public boolean isEnabled() {
    return enabled && !removed;
  }

  public boolean isRemoved() {
    return removed;
  }

  public void setEnabled(boolean on) {
    if (enabled != on || removed) {
      beforeChange();
      enabled = on;
    }
  }

  public void remove() {
    if (!removed) {
      beforeChange();
      removed = true;
      scheduler.removed(this);
    }
  }

  /** The target is another function or a module's class. */
  public void constrain(Object target, boolean after, boolean optional) {
    beforeChange();
    if (target instanceof ScheduledFunction other && other.scheduler != scheduler) {
      throw new IllegalArgumentException(
          "Cannot order %s by %s, a function of another world. Do not keep functions in statics."
              .formatted(this, other));
    }
    constraints.add(new Constraint(target, after, optional));
  }

  /** Throws unless the function may be changed now, and marks the schedule dirty. */
  public void beforeChange() {
    scheduler.beforeChange("change an update function");
    if (removed) {
      throw new IllegalStateException(
          "Cannot change " + name + ": it was removed. Add a new function instead.");
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
