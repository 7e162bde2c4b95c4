package dev.orrery.world.internal.schedule;

import static dev.orrery.world.internal.base.ExceptionAccess.EXCEPTIONS;

import dev.orrery.world.Phase;
import dev.orrery.world.WiringException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;

/** Sorts update functions: by phase, then constraints, then priority, then name. */
final class UpdateOrder {
  private static final Comparator<ScheduledFunction> PREFERENCE =
      Comparator.<ScheduledFunction, Phase>comparing(function -> function.phase)
          .thenComparing((a, b) -> Integer.compare(b.priority, a.priority))
          .thenComparing(function -> function.stableName);

  private final ModuleList modules;
  private final List<String> problems = new ArrayList<>();
  private final Map<Class<?>, List<ScheduledFunction>> byModuleType = new HashMap<>();

  // For each function that has no place yet, those that it still waits for, and those that wait for
  // it.
  private final Map<ScheduledFunction, Set<ScheduledFunction>> waitsFor = new LinkedHashMap<>();
  private final Map<ScheduledFunction, List<ScheduledFunction>> followers = new HashMap<>();

  private final Queue<ScheduledFunction> ready = new PriorityQueue<>(PREFERENCE);

  private UpdateOrder(ModuleList modules) {
    this.modules = modules;
  }

  /** Throws one {@link WiringException} for all that cannot be ordered. */
  static List<ScheduledFunction> sort(ModuleList modules, Collection<ScheduledFunction> functions) {
    return new UpdateOrder(modules).sort(functions.stream().sorted(PREFERENCE).toList());
  }

  private List<ScheduledFunction> sort(List<ScheduledFunction> functions) {
    functions.forEach(function -> waitsFor.put(function, new LinkedHashSet<>()));
    for (ScheduledFunction function : functions) {
      function.constraints.removeIf(
          constraint ->
              constraint.target() instanceof ScheduledFunction other && other.isRemoved());
      function.constraints.forEach(constraint -> apply(function, constraint));
      if (function.interval > 0 && function.phase == Phase.PRESENT) {
        problems.add(
            "%s has an interval, but is in PRESENT, where no simulated time passes. Move it to a phase of the step, or use runIf."
                .formatted(locate(function)));
      }
    }
    functions.stream().filter(function -> predecessors(function).isEmpty()).forEach(ready::add);
    List<ScheduledFunction> sorted = new ArrayList<>();
    while (!waitsFor.isEmpty()) {
      ScheduledFunction next = ready.poll();
      if (next == null) {
        reportCycle();
      } else {
        sorted.add(next);
        waitsFor.remove(next);
        releaseFollowers(next);
      }
    }
    EXCEPTIONS.throwIfAny(problems);
    return sorted;
  }

  private void releaseFollowers(ScheduledFunction function) {
    for (ScheduledFunction follower : followers.getOrDefault(function, List.of())) {
      Set<ScheduledFunction> awaited = waitsFor.get(follower);
      if (awaited != null && awaited.remove(function) && awaited.isEmpty()) {
        ready.add(follower);
      }
    }
  }

  private void apply(ScheduledFunction function, ScheduledFunction.Constraint constraint) {
    List<ScheduledFunction> targets = targets(function, constraint);
    boolean possible = targets.isEmpty();
    for (ScheduledFunction target : targets) {
      ScheduledFunction first = constraint.after() ? target : function;
      ScheduledFunction second = constraint.after() ? function : target;
      possible |= first.phase.compareTo(second.phase) <= 0;
      if (first.phase == second.phase) {
        predecessors(second).add(first);
        followers.computeIfAbsent(first, unused -> new ArrayList<>()).add(second);
      }
    }
    if (!possible) {
      problems.add(
          "%s is in %s, so it cannot run %s %s, which is in %s. Move one to another phase."
              .formatted(
                  locate(function),
                  function.phase,
                  word(constraint),
                  locate(targets.get(0)),
                  targets.get(0).phase));
    }
  }

  @SuppressWarnings("ReferenceEquality") // Each module is installed once.
  private List<ScheduledFunction> targets(
      ScheduledFunction function, ScheduledFunction.Constraint constraint) {
    if (!(constraint.target() instanceof Class<?> type)) {
      return List.of((ScheduledFunction) constraint.target());
    }
    boolean present =
        modules.all().stream().anyMatch(module -> module.isA(type)) || modules.find(type) != null;
    if (!present && !constraint.optional()) {
      problems.add(
          "%s must run %s %s, but no such module is bound. Bind it, or use %sIfPresent."
              .formatted(locate(function), word(constraint), type.getName(), word(constraint)));
    }
    return byModuleType
        .computeIfAbsent(
            type,
            unused -> waitsFor.keySet().stream().filter(other -> other.module.isA(type)).toList())
        .stream()
        .filter(other -> other.module != function.module)
        .toList();
  }

  /** Every function that is left waits for another, so following any of them closes a loop. */
  private void reportCycle() {
    Set<ScheduledFunction> visited = new LinkedHashSet<>();
    ScheduledFunction at = waitsFor.keySet().iterator().next();
    while (visited.add(at)) {
      at = predecessors(at).iterator().next();
    }
    List<ScheduledFunction> trail = List.copyOf(visited);
    List<ScheduledFunction> cycle = trail.subList(trail.indexOf(at), trail.size());
    problems.add(
        "These functions wait for each other in a cycle: %s runs after %s. Remove one after() or"
                .formatted(
                    cycle.stream()
                        .map(UpdateOrder::locate)
                        .collect(Collectors.joining(" runs after ")),
                    at)
            + " before().");
    cycle.forEach(waitsFor::remove);
    cycle.forEach(this::releaseFollowers);
  }

  private Set<ScheduledFunction> predecessors(ScheduledFunction function) {
    return Objects.requireNonNull(waitsFor.get(function));
  }

  private static String word(ScheduledFunction.Constraint constraint) {
    return constraint.after() ? "after" : "before";
  }

  private static String locate(ScheduledFunction function) {
    return function + " (bound at " + function.module.source() + ")";
  }
}
