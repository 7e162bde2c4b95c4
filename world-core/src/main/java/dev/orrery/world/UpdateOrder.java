package dev.orrery.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sorts update functions: by phase, then constraints, then priority, then name. */
final class UpdateOrder {
  private static final Comparator<UpdateFunction> PREFERENCE =
      Comparator.comparing(UpdateFunction::phase)
          .thenComparing((a, b) -> Integer.compare(b.priority, a.priority))
          .thenComparing(function -> function.stableName);

  private final World world;
  private final List<UpdateFunction> functions;
  private final List<String> problems = new ArrayList<>();

  // For each function, those that it still waits for.
  private final Map<UpdateFunction, Set<UpdateFunction>> waitsFor = new LinkedHashMap<>();

  private UpdateOrder(World world, List<UpdateFunction> unsorted) {
    this.world = world;
    this.functions = unsorted.stream().sorted(PREFERENCE).toList();
  }

  /** Throws one {@link WiringException} for all that cannot be ordered. */
  static List<UpdateFunction> sort(World world, List<UpdateFunction> functions) {
    return new UpdateOrder(world, functions).sort();
  }

  private List<UpdateFunction> sort() {
    functions.forEach(function -> waitsFor.put(function, new LinkedHashSet<>()));
    for (UpdateFunction function : functions) {
      function.constraints.forEach(constraint -> apply(function, constraint));
    }
    List<UpdateFunction> sorted = new ArrayList<>();
    while (!waitsFor.isEmpty()) {
      UpdateFunction next = firstReady();
      if (next == null) {
        reportCycle();
      } else {
        sorted.add(next);
        waitsFor.remove(next);
      }
    }
    WiringException.throwIfAny(problems);
    return sorted;
  }

  private @Nullable UpdateFunction firstReady() {
    for (Map.Entry<UpdateFunction, Set<UpdateFunction>> entry : waitsFor.entrySet()) {
      entry.getValue().retainAll(waitsFor.keySet());
      if (entry.getValue().isEmpty()) {
        return entry.getKey();
      }
    }
    return null;
  }

  private void apply(UpdateFunction function, UpdateFunction.Constraint constraint) {
    List<UpdateFunction> targets = targets(function, constraint);
    boolean possible = targets.isEmpty();
    for (UpdateFunction target : targets) {
      UpdateFunction first = constraint.after() ? target : function;
      UpdateFunction second = constraint.after() ? function : target;
      possible |= first.phase().compareTo(second.phase()) <= 0;
      if (first.phase() == second.phase()) {
        predecessors(second).add(first);
      }
    }
    if (!possible) {
      problems.add(
          "%s is in %s, so it cannot run %s %s, which is in %s. Move one to another phase."
              .formatted(
                  locate(function),
                  function.phase(),
                  word(constraint),
                  locate(targets.get(0)),
                  targets.get(0).phase()));
    }
  }

  private List<UpdateFunction> targets(
      UpdateFunction function, UpdateFunction.Constraint constraint) {
    if (!(constraint.target() instanceof Class<?> type)) {
      return functions.stream().filter(constraint.target()::equals).toList();
    }
    Predicate<Schedule> named =
        schedule -> type.isInstance(schedule.module) || schedule.binding.type() == type;
    boolean present =
        world.modules.ordered.stream().map(WorldModule::schedule).anyMatch(named)
            || world.modules.find(type) != null;
    if (!present && !constraint.optional()) {
      problems.add(
          "%s must run %s %s, but no such module is bound. Bind it, or use %sIfPresent."
              .formatted(locate(function), word(constraint), type.getName(), word(constraint)));
    }
    return functions.stream()
        .filter(other -> other.schedule != function.schedule && named.test(other.schedule))
        .toList();
  }

  /** Every function that is left waits for another, so following any of them closes a loop. */
  private void reportCycle() {
    List<UpdateFunction> trail = new ArrayList<>();
    UpdateFunction at = waitsFor.keySet().iterator().next();
    while (!trail.contains(at)) {
      trail.add(at);
      at = predecessors(at).iterator().next();
    }
    List<UpdateFunction> cycle = trail.subList(trail.indexOf(at), trail.size());
    problems.add(
        "These functions wait for each other in a cycle: %s runs after %s. Remove one after() or"
                .formatted(
                    cycle.stream()
                        .map(UpdateOrder::locate)
                        .collect(Collectors.joining(" runs after ")),
                    at)
            + " before().");
    cycle.forEach(waitsFor::remove);
  }

  private Set<UpdateFunction> predecessors(UpdateFunction function) {
    return Objects.requireNonNull(waitsFor.get(function));
  }

  private static String word(UpdateFunction.Constraint constraint) {
    return constraint.after() ? "after" : "before";
  }

  private static String locate(UpdateFunction function) {
    return function + " (bound at " + function.schedule.binding.source() + ")";
  }
}
