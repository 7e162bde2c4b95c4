package dev.orrery.world.internal.schedule;

import dev.orrery.world.Phase;
import dev.orrery.world.Update;
import dev.orrery.world.UpdateFunction;
import dev.orrery.world.internal.base.Guard;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps a world's update functions, and plans which of them each phase runs. */
public final class Scheduler {
  private final Guard guard;
  private final ModuleList modules;
  private final Map<String, ScheduledFunction> byStableName = new HashMap<>();
  private final Map<Phase, PlannedFunction[]> plan = new EnumMap<>(Phase.class);
  private List<ScheduledFunction> ordered = List.of();

  // The values of the map, to walk without an iterator; null once that has changed.
  private @Nullable List<ScheduledFunction> functions;

  private boolean dirty = true;

  public Scheduler(Guard guard, ModuleList modules) {
    this.guard = guard;
    this.modules = modules;
  }

  public ScheduledFunction add(
      InstalledModule module,
      String name,
      Update body,
      Function<ScheduledFunction, UpdateFunction> newHandle) {
    beforeChange("add an update function");
    ScheduledFunction function = new ScheduledFunction(this, module, name, body, newHandle);
    if (byStableName.putIfAbsent(function.stableName, function) != null) {
      throw new IllegalArgumentException(
          "%s already has an update function \"%s\", and names must be unique in a module. Choose another."
              .formatted(module.name(), name));
    }
    functions = null;
    return function;
  }

  void beforeChange(String action) {
    guard.checkChange(action);
    dirty = true;
  }

  void removed(ScheduledFunction function) {
    byStableName.remove(function.stableName);
    functions = null;
  }

  /** Every function that has not been removed, in no particular order. */
  public List<ScheduledFunction> functions() {
    if (functions == null) {
      functions = List.copyOf(byStableName.values());
    }
    return functions;
  }

  /** The functions in the order of the last plan. */
  public List<ScheduledFunction> ordered() {
    return ordered;
  }

  /**
   * Sorts the functions again if anything has changed. If the functions cannot be ordered this
   * throws once, and the plan stays as it was.
   */
  public void plan() {
    if (dirty) {
      dirty = false;
      ordered = List.copyOf(UpdateOrder.sort(modules, functions()));
      for (Phase phase : Phase.values()) {
        plan.put(
            phase,
            ordered.stream()
                .filter(each -> each.phase == phase && each.isEnabled())
                .map(PlannedFunction::new)
                .toArray(PlannedFunction[]::new));
      }
    }
  }

  PlannedFunction[] plannedFor(Phase phase) {
    return Objects.requireNonNull(plan.get(phase));
  }
}
