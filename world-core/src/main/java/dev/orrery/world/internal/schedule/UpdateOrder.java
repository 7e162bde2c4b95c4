package dev.orrery.world.internal.schedule;

import static dev.orrery.world.internal.base.ExceptionAccess.EXCEPTIONS;

import dev.orrery.world.Phase;
import dev.orrery.world.WiringException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Sorts update functions: by phase, then constraints, then priority, then name. */
final class UpdateOrder {
  /** A function, and its edges in the dependency graph. */
  private static final class Node {
    final ScheduledFunction function;

    /** Its place if there were no constraints. */
    final int rank;

    // Those that it still waits for, and those that wait for it.
    final Set<Node> waitsFor = new LinkedHashSet<>();
    final List<Node> followers = new ArrayList<>();

    Node(ScheduledFunction function, int rank) {
      this.function = function;
      this.rank = rank;
    }
  }

  private final ModuleList modules;
  private final List<String> problems = new ArrayList<>();
  private final Map<Class<?>, List<Node>> byModuleType = new HashMap<>();
  private final List<Node> nodes = new ArrayList<>();
  private final Map<ScheduledFunction, Node> byFunction = new HashMap<>();

  // By rank: those that have no place yet, and those of them that wait for no other.
  private final BitSet unplaced = new BitSet();
  private final BitSet ready = new BitSet();

  private UpdateOrder(ModuleList modules, Collection<ScheduledFunction> functions) {
    this.modules = modules;
    List<ScheduledFunction> preferred = new ArrayList<>(functions);
    preferred.sort(UpdateOrder::compare);
    for (ScheduledFunction function : preferred) {
      nodes.add(new Node(function, nodes.size()));
    }
    unplaced.set(0, nodes.size());
  }

  /** Throws one {@link WiringException} for all that cannot be ordered. */
  static List<ScheduledFunction> sort(ModuleList modules, Collection<ScheduledFunction> functions) {
    return new UpdateOrder(modules, functions).sort();
  }

  private List<ScheduledFunction> sort() {
    nodes.forEach(this::constrain);
    nodes.forEach(node -> ready.set(node.rank, node.waitsFor.isEmpty()));
    List<ScheduledFunction> sorted = new ArrayList<>();
    while (!unplaced.isEmpty()) {
      int next = ready.nextSetBit(0);
      if (next < 0) {
        reportCycle();
      } else {
        sorted.add(nodes.get(next).function);
        ready.clear(next);
        unplaced.clear(next);
        releaseFollowers(nodes.get(next));
      }
    }
    EXCEPTIONS.throwIfAny(problems);
    return sorted;
  }

  private static int compare(ScheduledFunction a, ScheduledFunction b) {
    if (a.phase != b.phase) {
      return a.phase.compareTo(b.phase);
    }
    return a.priority != b.priority
        ? Integer.compare(b.priority, a.priority)
        : a.stableName.compareTo(b.stableName);
  }

  private void constrain(Node node) {
    ScheduledFunction function = node.function;
    function.constraints.removeIf(
        constraint -> constraint.target() instanceof ScheduledFunction other && other.isRemoved());
    function.constraints.forEach(constraint -> apply(node, constraint));
    if (function.interval > 0 && function.phase == Phase.PRESENT) {
      problems.add(
          "%s has an interval, but is in PRESENT, where no simulated time passes. Move it to a phase of the step, or use runIf."
              .formatted(locate(function)));
    }
  }

  private void releaseFollowers(Node node) {
    for (Node follower : node.followers) {
      if (unplaced.get(follower.rank)
          && follower.waitsFor.remove(node)
          && follower.waitsFor.isEmpty()) {
        ready.set(follower.rank);
      }
    }
  }

  private void apply(Node node, ScheduledFunction.Constraint constraint) {
    ScheduledFunction function = node.function;
    List<Node> targets = targets(function, constraint);
    boolean possible = targets.isEmpty();
    for (Node target : targets) {
      Node first = constraint.after() ? target : node;
      Node second = constraint.after() ? node : target;
      possible |= first.function.phase.compareTo(second.function.phase) <= 0;
      if (first.function.phase == second.function.phase) {
        second.waitsFor.add(first);
        first.followers.add(second);
      }
    }
    if (!possible) {
      problems.add(
          "%s is in %s, so it cannot run %s %s, which is in %s. Move one to another phase."
              .formatted(
                  locate(function),
                  function.phase,
                  word(constraint),
                  locate(targets.get(0).function),
                  targets.get(0).function.phase));
    }
  }

  @SuppressWarnings("ReferenceEquality") // Each module is installed once.
  private List<Node> targets(ScheduledFunction function, ScheduledFunction.Constraint constraint) {
    if (!(constraint.target() instanceof Class<?> type)) {
      return List.of(nodeOf((ScheduledFunction) constraint.target()));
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
            unused -> nodes.stream().filter(other -> other.function.module.isA(type)).toList())
        .stream()
        .filter(other -> other.function.module != function.module)
        .toList();
  }

  private Node nodeOf(ScheduledFunction function) {
    if (byFunction.isEmpty()) {
      nodes.forEach(node -> byFunction.put(node.function, node));
    }
    return Objects.requireNonNull(byFunction.get(function));
  }

  /** Every function that is left waits for another, so following any of them closes a loop. */
  private void reportCycle() {
    Set<Node> visited = new LinkedHashSet<>();
    Node at = nodes.get(unplaced.nextSetBit(0));
    while (visited.add(at)) {
      at = at.waitsFor.iterator().next();
    }
    List<Node> trail = List.copyOf(visited);
    List<Node> cycle = trail.subList(trail.indexOf(at), trail.size());
    problems.add(
        "These functions wait for each other in a cycle: %s runs after %s. Remove one after() or"
                .formatted(
                    cycle.stream()
                        .map(node -> locate(node.function))
                        .collect(Collectors.joining(" runs after ")),
                    at.function)
            + " before().");
    cycle.forEach(node -> unplaced.clear(node.rank));
    cycle.forEach(this::releaseFollowers);
  }

  private static String word(ScheduledFunction.Constraint constraint) {
    return constraint.after() ? "after" : "before";
  }

  private static String locate(ScheduledFunction function) {
    return function + " (bound at " + function.module.source() + ")";
  }
}
