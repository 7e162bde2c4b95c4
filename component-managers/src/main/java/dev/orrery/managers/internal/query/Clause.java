package dev.orrery.managers.internal.query;

import dev.orrery.managers.ComponentSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * One condition of a query.
 *
 * @param members the set's record classes, other classes and tags
 */
public record Clause(Role role, ComponentSet set, List<Object> members) {
  /** What is asked of the set's members. */
  public enum Role {
    WITH,
    WITHOUT,
    ANY_OF,
    OPTIONAL,
    CHANGED,
    ADDED,
    REMOVED
  }

  boolean readsChanges() {
    return role == Role.CHANGED || role == Role.ADDED || role == Role.REMOVED;
  }

  /** The text of a query. Saved games name its cursor by this, so it must not change. */
  public static String describe(List<Clause> clauses) {
    return clauses.stream()
        .map(clause -> clause.role.name().toLowerCase(Locale.ROOT) + " " + clause.set)
        .collect(Collectors.joining(", ", "query(", ")"));
  }
}
