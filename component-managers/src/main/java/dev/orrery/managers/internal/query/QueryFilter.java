package dev.orrery.managers.internal.query;

import dev.orrery.managers.internal.query.Clause.Role;
import dev.orrery.managers.internal.tables.ChangeSource;
import dev.orrery.managers.internal.tables.DataStore;
import dev.orrery.managers.internal.tables.Group;
import dev.orrery.managers.internal.tables.Table;
import dev.orrery.world.spi.ObjectPort;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A query's clauses as tests. One group's tables drive the query if it asks for data; what those
 * tables cannot decide for all their rows at once is tested by row.
 */
final class QueryFilter {
  /** Holds if any of the terms is on the object, or for {@code wanted} false, none. */
  private record PresenceTest(List<Term> terms, boolean wanted) {
    boolean holds(long id) {
      for (int i = 0; i < terms.size(); i++) {
        if (terms.get(i).isOn(id)) {
          return wanted;
        }
      }
      return !wanted;
    }

    boolean holds(Table table) {
      return wanted == terms.stream().anyMatch(term -> ((Term.OfData) term).store().isIn(table));
    }

    boolean isDataOf(@Nullable Group group) {
      return terms.stream().allMatch(t -> t instanceof Term.OfData d && d.store().group == group);
    }
  }

  /** Holds if any of the sources was changed, added or removed since a tick. */
  private record ChangeTest(Role role, List<ChangeSource> sources) {
    boolean holds(long id, long since) {
      for (int i = 0; i < sources.size(); i++) {
        ChangeSource source = sources.get(i);
        if (role == Role.REMOVED
            ? source.removals().since(id, since)
            : source.touchedSince(id, role == Role.ADDED, since)) {
          return true;
        }
      }
      return false;
    }

    /** Whether it can hold for a row of the table, or with null for any object. */
    boolean mayHold(@Nullable Table table, @Nullable Group group, long since) {
      for (int i = 0; i < sources.size(); i++) {
        ChangeSource source = sources.get(i);
        if (role == Role.REMOVED
            ? source.removals().anySince(since)
            : table == null
                || !(source instanceof DataStore store && store.group == group)
                || (store.isIn(table) && store.touchedSince(table, role == Role.ADDED, since))) {
          return true;
        }
      }
      return false;
    }

    boolean isDecidedByTablesOf(@Nullable Group group) {
      return role != Role.REMOVED
          && sources.stream()
              .allMatch(s -> s instanceof DataStore d && d.group == group && !d.hasTicksByRow());
    }
  }

  /** The group whose tables hold every match, if there is one. */
  final @Nullable Group group;

  /** If there is no such group, a class or tag that every match has. */
  final @Nullable Term drivingTerm;

  /** The types that chunks give. */
  final DataStore[] readable;

  private final ObjectPort objects;
  private final List<PresenceTest> presenceTests = new ArrayList<>();
  private final List<ChangeTest> changeTests = new ArrayList<>();
  private final List<PresenceTest> presenceTestsByRow;
  private final List<ChangeTest> changeTestsByRow;

  QueryFilter(QueryContext context, List<Clause> clauses) {
    objects = context.objects;
    List<Term> named = new ArrayList<>();
    for (Clause clause : clauses) {
      List<Term> terms = terms(context, clause);
      switch (clause.role()) {
        case WITH ->
            terms.forEach(term -> presenceTests.add(new PresenceTest(List.of(term), true)));
        case WITHOUT ->
            terms.forEach(term -> presenceTests.add(new PresenceTest(List.of(term), false)));
        case ANY_OF, CHANGED, ADDED -> presenceTests.add(new PresenceTest(terms, true));
        case OPTIONAL, REMOVED -> {}
      }
      switch (clause.role()) {
        case CHANGED, ADDED, REMOVED ->
            changeTests.add(new ChangeTest(clause.role(), sources(terms)));
        default -> {}
      }
      if (clause.role() != Role.WITHOUT && clause.role() != Role.REMOVED) {
        named.addAll(terms);
      }
    }
    Group driver = drivingGroup(presenceTests);
    group = driver;
    drivingTerm =
        presenceTests.stream()
            .filter(presence -> presence.wanted() && presence.terms().size() == 1)
            .map(presence -> presence.terms().get(0))
            .findFirst()
            .orElse(null);
    readable =
        named.stream()
            .flatMap(
                term -> term instanceof Term.OfData data ? Stream.of(data.store()) : Stream.empty())
            .filter(store -> store.group == driver)
            .toArray(DataStore[]::new);
    presenceTestsByRow = presenceTests.stream().filter(each -> !each.isDataOf(driver)).toList();
    changeTestsByRow =
        changeTests.stream().filter(each -> !each.isDecidedByTablesOf(driver)).toList();
  }

  /** Starts recording what a clause will ask about, so that its first pass misses nothing. */
  static void watch(QueryContext context, Clause clause) {
    for (ChangeSource source : sources(terms(context, clause))) {
      if (clause.role() == Role.REMOVED) {
        source.removals();
      } else {
        source.watch();
      }
    }
  }

  private static List<Term> terms(QueryContext context, Clause clause) {
    return clause.members().stream().map(member -> Term.of(context, member)).toList();
  }

  private static List<ChangeSource> sources(List<Term> terms) {
    List<ChangeSource> sources = new ArrayList<>();
    for (Term term : terms) {
      if (term instanceof Term.OfData data) {
        sources.add(data.store());
      } else if (term instanceof Term.OfClass type) {
        type.classes().forEach(each -> sources.add(each.stamps));
      } else if (term instanceof Term.OfTag tag) {
        throw new IllegalArgumentException(
            "Changes of the tag \"%s\" are not tracked. Use a data component with no fields instead."
                .formatted(tag.tag()));
      }
    }
    return sources;
  }

  private static @Nullable Group drivingGroup(List<PresenceTest> presenceTests) {
    for (PresenceTest presence : presenceTests) {
      if (presence.wanted()
          && !presence.terms().isEmpty()
          && presence.terms().get(0) instanceof Term.OfData first
          && presence.isDataOf(first.store().group)) {
        return first.store().group;
      }
    }
    return null;
  }

  boolean readsChanges() {
    return !changeTests.isEmpty();
  }

  boolean testsRows() {
    return !presenceTestsByRow.isEmpty() || !changeTestsByRow.isEmpty();
  }

  boolean matchesTable(Table table) {
    return table.active
        && presenceTests.stream().allMatch(p -> !p.isDataOf(group) || p.holds(table));
  }

  /** False if nothing in the table, or with null in the world, has changed as the query asks. */
  boolean mayHaveChanged(@Nullable Table table, long since) {
    for (int i = 0; i < changeTests.size(); i++) {
      if (!changeTests.get(i).mayHold(table, group, since)) {
        return false;
      }
    }
    return true;
  }

  /** For an object in a table that has passed the other tests. */
  boolean matchesRow(long id, long since) {
    return holds(presenceTestsByRow, changeTestsByRow, id, since);
  }

  boolean matches(long id, long since) {
    return objects.isActive(id) && holds(presenceTests, changeTests, id, since);
  }

  private static boolean holds(
      List<PresenceTest> presence, List<ChangeTest> changes, long id, long since) {
    for (int i = 0; i < presence.size(); i++) {
      if (!presence.get(i).holds(id)) {
        return false;
      }
    }
    for (int i = 0; i < changes.size(); i++) {
      if (!changes.get(i).holds(id, since)) {
        return false;
      }
    }
    return true;
  }
}
