package dev.orrery.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One scheduled function, and its settings; see {@link Schedule}. Settings may be changed at any
 * time, and take effect from the next step.
 *
 * <pre>{@code
 * UpdateFunction aim = schedule.add("aim", this::aim).whenSimulating().after(Wind.class);
 * schedule.add("fire", this::fire).whenSimulating().after(aim);
 * }</pre>
 */
public final class UpdateFunction {
  private static final int DEFAULT_BATCH_SIZE = 1024;

  /** Asks to run after, or before, a function or the functions of a module class. */
  record Constraint(Object target, boolean after, boolean optional) {}

  final Schedule schedule;
  final Update body;
  final List<Constraint> constraints = new ArrayList<>();

  /** The same in every run, and different for any two functions of a world. */
  final String stableName;

  int priority;
  int batchSize = DEFAULT_BATCH_SIZE;
  @Nullable IntSupplier items;
  boolean removed;
  private final String localName;
  private Phase phase = Phase.PRE_ASYNC;
  private boolean whenSimulating;
  private boolean enabled = true;

  UpdateFunction(Schedule schedule, String name, Update body) {
    this.schedule = schedule;
    this.localName = name;
    this.body = body;
    this.stableName = name() + " " + schedule.binding.type().getName();
  }

  /** The module's name and the function's, such as {@code ShotManager.fly}. */
  public String name() {
    return schedule.moduleName + "." + localName;
  }

  /** The phase that it runs in. */
  public Phase phase() {
    return phase;
  }

  /** Whether it is skipped in the editor and while paused. */
  public boolean isWhenSimulating() {
    return whenSimulating;
  }

  /** Whether it is switched on and has not been removed. */
  public boolean isEnabled() {
    return enabled && !removed;
  }

  /** Moves it to a phase. */
  public UpdateFunction in(Phase phase) {
    change();
    this.phase = Objects.requireNonNull(phase, "A function's phase cannot be null.");
    return this;
  }

  /** Skips it in the editor and while paused. */
  public UpdateFunction whenSimulating() {
    change();
    whenSimulating = true;
    return this;
  }

  /** Runs it before functions of lower priority, where no constraint decides. The default is 0. */
  public UpdateFunction priority(int priority) {
    change();
    this.priority = priority;
    return this;
  }

  /** Sets the most items in one {@link Phase#ASYNC} batch. The default is 1,024. */
  public UpdateFunction batchSize(int batchSize) {
    change();
    if (batchSize < 1) {
      throw new IllegalArgumentException(
          "The batch size of %s must be at least 1, but was %d. Try 1024."
              .formatted(name(), batchSize));
    }
    this.batchSize = batchSize;
    return this;
  }

  /**
   * Says how many items there are to cut into {@link Phase#ASYNC} batches. A manager's function
   * counts its components by itself; any other is one batch without this.
   */
  public UpdateFunction over(IntSupplier itemCount) {
    change();
    items = itemCount;
    return this;
  }

  /** Runs it after another function, which must not be in a later phase. */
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

  /** Runs it before another function, which must not be in an earlier phase. */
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
    if (this.enabled != enabled || removed) {
      change();
      this.enabled = enabled;
    }
  }

  /** Removes it for good. It is not called again, even in this step. */
  public void remove() {
    if (!removed) {
      change();
      removed = true;
      schedule.forget(localName);
    }
  }

  @Override
  public String toString() {
    return name();
  }

  private UpdateFunction constrain(Object target, boolean after, boolean optional) {
    change();
    if (target instanceof UpdateFunction other && other.schedule.world != schedule.world) {
      throw new IllegalArgumentException(
          "Cannot order %s by %s, a function of another world. Do not keep functions in statics."
              .formatted(this, other));
    }
    constraints.add(new Constraint(target, after, optional));
    return this;
  }

  private void change() {
    schedule.world.guard.checkChange("change an update function");
    if (removed) {
      throw new IllegalStateException(
          "Cannot change " + name() + ": it was removed for good. Add a new function instead.");
    }
    schedule.world.scheduler.invalidate();
  }
}
