package dev.orrery.world;

import dev.orrery.world.internal.base.Intervals;
import dev.orrery.world.internal.schedule.ScheduledFunction;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;

/**
 * One scheduled function, and its settings; see {@link Schedule}. Settings may be changed at any
 * time, and take effect from the next step.
 *
 * <pre>{@code
 * UpdateFunction aim = schedule.add("aim", this::aim).whenSimulating().after(Wind.class);
 * schedule.add("fire", this::fire).whenSimulating().after(aim);
 * }</pre>
 *
 * <p>Changing a setting throws {@link IllegalStateException} if the function has been removed, or
 * the world {@linkplain World cannot be changed now}. Settings that cannot be met, such as a cycle
 * of {@code after} calls or a missing module, throw {@link WiringException} later: when the world
 * is created, or at the start of the next step.
 */
public final class UpdateFunction {
  private final ScheduledFunction function;

  UpdateFunction(ScheduledFunction function) {
    this.function = function;
  }

  /** The module's name and the function's, such as {@code ShotManager.fly}. */
  public String name() {
    return function.name;
  }

  /** The phase that it runs in. */
  public Phase phase() {
    return function.phase;
  }

  /** Whether it is skipped in the editor and while paused. */
  public boolean isWhenSimulating() {
    return function.whenSimulating;
  }

  /** Whether it is switched on and has not been removed. */
  public boolean isEnabled() {
    return function.isEnabled();
  }

  /** Moves it to a phase. */
  public UpdateFunction in(Phase phase) {
    function.beforeChange();
    function.phase = Objects.requireNonNull(phase, "A function's phase cannot be null.");
    return this;
  }

  /** Skips it in the editor and while paused. */
  public UpdateFunction whenSimulating() {
    function.beforeChange();
    function.whenSimulating = true;
    return this;
  }

  /**
   * Runs it each time the world's clock passes a multiple of this many simulated seconds, with that
   * as its {@link UpdateContext#delta}. It does not drift, and if a step is longer than the
   * interval it runs several times in that step.
   *
   * @throws IllegalArgumentException unless the interval is finite and at least 0.0001
   * @since 1.1.0
   */
  public UpdateFunction every(double seconds) {
    function.beforeChange();
    Intervals.check(seconds);
    function.interval = seconds;
    return this;
  }

  /**
   * Tests the condition before each run, on the updating thread, and skips the run if it is false.
   * A second call replaces the condition.
   *
   * @since 1.1.0
   */
  public UpdateFunction runIf(BooleanSupplier condition) {
    function.beforeChange();
    function.condition =
        Objects.requireNonNull(condition, "A function's condition cannot be null.");
    return this;
  }

  /**
   * Runs it before functions of lower priority, unless {@code after} or {@code before} says
   * otherwise. The default is 0.
   */
  public UpdateFunction priority(int priority) {
    function.beforeChange();
    function.priority = priority;
    return this;
  }

  /**
   * Sets the maximum number of items in one {@link Phase#ASYNC} batch. The default is 1,024.
   *
   * @throws IllegalArgumentException if it is less than 1
   */
  public UpdateFunction batchSize(int batchSize) {
    function.beforeChange();
    if (batchSize < 1) {
      throw new IllegalArgumentException(
          "The batch size of %s must be at least 1, but was %d. Try 1024."
              .formatted(name(), batchSize));
    }
    function.batchSize = batchSize;
    return this;
  }

  /**
   * Sets how many items there are to split into {@link Phase#ASYNC} batches. A manager's function
   * does not need this, since its items are its components, and nor does a query's. Any other
   * function runs as one batch without it.
   */
  public UpdateFunction over(IntSupplier itemCount) {
    function.beforeChange();
    function.items = itemCount;
    return this;
  }

  /**
   * Runs it after another function, which must not be in a later phase.
   *
   * @throws IllegalArgumentException if the other function is of another world
   */
  public UpdateFunction after(UpdateFunction other) {
    return constrain(other, true, false);
  }

  /** Runs it after this phase's functions of a module class or interface, which must be bound. */
  public UpdateFunction after(Class<?> module) {
    return constrain(module, true, false);
  }

  /** Like {@link #after(Class)}, but the module may be missing. */
  public UpdateFunction afterIfPresent(Class<?> module) {
    return constrain(module, true, true);
  }

  /**
   * Runs it before another function, which must not be in an earlier phase.
   *
   * @throws IllegalArgumentException if the other function is of another world
   */
  public UpdateFunction before(UpdateFunction other) {
    return constrain(other, false, false);
  }

  /** Runs it before this phase's functions of a module class or interface, which must be bound. */
  public UpdateFunction before(Class<?> module) {
    return constrain(module, false, false);
  }

  /** Like {@link #before(Class)}, but the module may be missing. */
  public UpdateFunction beforeIfPresent(Class<?> module) {
    return constrain(module, false, true);
  }

  /** Switches it on or off. It keeps its place in the order. */
  public void setEnabled(boolean enabled) {
    function.setEnabled(enabled);
  }

  /** Removes it permanently. It is not called again, even in this step. */
  public void remove() {
    function.remove();
  }

  @Override
  public String toString() {
    return name();
  }

  private UpdateFunction constrain(Object target, boolean after, boolean optional) {
    function.constrain(
        target instanceof UpdateFunction other ? other.function : target, after, optional);
    return this;
  }
}
