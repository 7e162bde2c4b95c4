package dev.orrery.managers;

import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Holds every query to a brute-force scan of a model, through any sequence of changes. */
class QueryModelTest {
  private static final int CLAUSES = 3;

  /** One clause of a query: {@code members} has a bit for each of {@link QueryModel#MEMBERS}. */
  record Clause(Role role, int members) {
    enum Role {
      WITH,
      WITHOUT,
      ANY_OF,
      OPTIONAL
    }

    Query narrow(Query query) {
      ComponentSet set = QueryModel.setOf(members);
      return switch (role) {
        case WITH -> query.with(set);
        case WITHOUT -> query.without(set);
        case ANY_OF -> query.anyOf(set);
        case OPTIONAL -> query.optional(set);
      };
    }

    boolean admits(int present) {
      return switch (role) {
        case WITH -> (present & members) == members;
        case WITHOUT -> (present & members) == 0;
        case ANY_OF -> (present & members) != 0;
        case OPTIONAL -> true;
      };
    }
  }

  /** One change. Its numbers choose among whatever there is when its turn comes. */
  record Change(Kind kind, int target, int members) {
    enum Kind {
      SPAWN,
      SPAWN_MANY,
      DESTROY,
      ADD,
      REMOVE,
      SET,
      TOGGLE,
      ADD_TO_QUERY,
      REMOVE_FROM_QUERY,
      DESTROY_QUERY,
      OBJECT_LOOP,
      CHUNK_LOOP,
      READ_CHANGES,
      STEP
    }
  }

  @Provide
  Arbitrary<List<List<Clause>>> queries() {
    return Combinators.combine(Arbitraries.of(Clause.Role.class), members(2))
        .as(Clause::new)
        .list()
        .ofMaxSize(CLAUSES)
        .list()
        .ofMinSize(1)
        .ofMaxSize(6);
  }

  @Provide
  Arbitrary<List<Change>> changes() {
    return Combinators.combine(
            Arbitraries.of(Change.Kind.class), Arbitraries.integers().between(0, 59), members(5))
        .as(Change::new)
        .list()
        .ofMinSize(10)
        .ofMaxSize(120);
  }

  private static Arbitrary<Integer> members(int most) {
    return Arbitraries.of(IntStream.range(0, QueryModel.MEMBERS.size()).boxed().toList())
        .set()
        .ofMinSize(1)
        .ofMaxSize(most)
        .map(bits -> bits.stream().mapToInt(bit -> 1 << bit).sum());
  }

  private final WorldFactory worlds = Worlds.factory(QueryModel::bind);

  @Property(tries = 200, seed = "20260101")
  void everyQueryEqualsABruteForceScan(
      @ForAll("queries") List<List<Clause>> queries, @ForAll("changes") List<Change> changes) {
    try (World world = worlds.create(RunMode.SIMULATION)) {
      new QueryModel(world, queries, changes.iterator()).run();
    }
  }
}
