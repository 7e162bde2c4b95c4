package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.managers.QueryModelTest.Change;
import dev.orrery.managers.QueryModelTest.Clause;
import dev.orrery.world.Component;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Makes each change to a world and to a plain map of rows, and compares the two. */
final class QueryModel {
  record Score(int value) {}

  record Label(int value, String text) {}

  interface Solid {}

  static final class Wall extends Component implements Solid {}

  private static final DataType<Score> SCORE = DataType.of(Score.class);
  private static final Column<int[]> VALUE = SCORE.column("value", int[].class);

  /** Two types with ticks by table, one by row, one of another group, two tags and a class. */
  static final List<ComponentSet> MEMBERS =
      List.of(
          SCORE,
          Data.FROZEN,
          Data.HEALTH,
          DataType.of(Label.class),
          ComponentSet.ofTag(new Tag("red")),
          ComponentSet.ofTag(new Tag("big")),
          ComponentSet.ofClass(Wall.class));

  private static final int HAS_SCORE = 1;
  private static final int HAS_HEALTH = 1 << 2;
  private static final int HAS_WALL = 1 << 6;

  private static final class Row {
    int members;
    int score;
    boolean enabled = true;
    boolean wallIsOpen;

    /** A class component counts from its activation pass on. */
    int visible() {
      return wallIsOpen ? members : members & ~HAS_WALL;
    }
  }

  private record Subject(Query query, List<Clause> clauses) {}

  /** A query for changes, and the objects that it must not miss. */
  private record Reader(Query query, int member, Set<Long> owed) {}

  private final World world;
  private final Entities entities;
  private final DataManager<Score> scores;
  private final Iterator<Change> changes;
  private final Map<Long, Row> rows = new HashMap<>();
  // Dead ones too, so that stale ids are tried.
  private final List<Long> ids = new ArrayList<>(List.of(0L));
  private final List<Subject> subjects = new ArrayList<>();
  private final List<Reader> readers = new ArrayList<>();
  private int chunkLoops;
  private int loops;

  QueryModel(World world, List<List<Clause>> queries, Iterator<Change> changes) {
    this.world = world;
    this.entities = world.module(Entities.class);
    this.scores = entities.manager(SCORE);
    this.changes = changes;
    for (List<Clause> clauses : queries) {
      subjects.add(subject(clauses));
      subjects.add(
          subject(
              Stream.concat(Stream.of(new Clause(Clause.Role.WITH, HAS_SCORE)), clauses.stream())
                  .toList()));
    }
    for (int member : new int[] {HAS_SCORE, HAS_HEALTH}) {
      readers.add(new Reader(entities.query().changed(setOf(member)), member, new HashSet<>()));
    }
  }

  static void bind(ComponentBinder components) {
    Data.bind(components);
    components.data(Score.class);
    components.data(Label.class);
    components.noUpdate(Wall.class).storage(StoragePolicy.COMPACT);
    components.group("ui", Label.class);
    components.trackChanges(Data.Health.class);
  }

  static ComponentSet setOf(int members) {
    return IntStream.range(0, MEMBERS.size())
        .filter(bit -> (members >> bit & 1) != 0)
        .mapToObj(MEMBERS::get)
        .reduce(ComponentSet.EMPTY, ComponentSet::and);
  }

  private Subject subject(List<Clause> clauses) {
    Query query = entities.query();
    for (Clause clause : clauses) {
      query = clause.narrow(query);
    }
    return new Subject(query, clauses);
  }

  void run() {
    while (changes.hasNext()) {
      changeOnce();
    }
  }

  private void changeOnce() {
    if (changes.hasNext()) {
      apply(changes.next());
      compare();
    }
  }

  private void apply(Change change) {
    long id = ids.get(ids.size() - 1 - change.target() % Math.min(ids.size(), 12));
    Subject subject = subjects.get(change.target() % subjects.size());
    int members = change.members();
    ComponentSet set = setOf(members);
    switch (change.kind()) {
      case SPAWN -> spawned(entities.spawn(set), members);
      case SPAWN_MANY -> spawnWithScores(change.target() % 7, members | HAS_SCORE);
      case DESTROY -> {
        rows.remove(id);
        entities.destroy(id);
      }
      case ADD ->
          ifAlive(
              id,
              row -> {
                gain(id, members);
                entities.add(id, set);
              });
      case REMOVE -> {
        ifAlive(id, row -> lose(id, members));
        entities.remove(id, set);
      }
      case SET -> set(id, change.target());
      case TOGGLE ->
          ifAlive(
              id,
              row -> {
                row.enabled = !row.enabled;
                row.wallIsOpen = false;
                world.require(id).setEnabled(row.enabled);
              });
      case ADD_TO_QUERY -> {
        scan(subject).forEach(each -> gain(each, members));
        entities.add(subject.query(), set);
      }
      case REMOVE_FROM_QUERY -> {
        scan(subject).forEach(each -> lose(each, members));
        entities.remove(subject.query(), set);
      }
      case DESTROY_QUERY -> {
        if (change.target() % 3 == 0) {
          scan(subject).forEach(rows::remove);
          entities.destroy(subject.query());
        }
      }
      case OBJECT_LOOP -> loop(() -> loopOverObjects(subject));
      case CHUNK_LOOP ->
          loop(() -> loopOverChunks(subjects.get(change.target() % subjects.size() | 1)));
      case READ_CHANGES -> readers.forEach(reader -> read(reader, change.target() % 2 == 0));
      case STEP -> {
        world.update(1);
        rows.values().forEach(row -> row.wallIsOpen = row.enabled && (row.members & HAS_WALL) != 0);
      }
    }
  }

  private void ifAlive(long id, Consumer<Row> action) {
    Optional.ofNullable(rows.get(id)).ifPresent(action);
  }

  private void spawned(long id, int members) {
    ids.add(id);
    rows.put(id, new Row());
    gain(id, members);
  }

  private void spawnWithScores(int count, int members) {
    for (long id :
        entities.spawn(
            setOf(members),
            count,
            chunk -> Arrays.fill(chunk.write(VALUE), chunk.start(), chunk.end(), count))) {
      spawned(id, members);
      rows.get(id).score = count;
    }
  }

  private void gain(long id, int members) {
    Row row = rows.get(id);
    changed(id, members & ~row.members);
    row.members |= members;
  }

  private void lose(long id, int members) {
    Row row = rows.get(id);
    row.members &= ~members;
    row.score = (members & HAS_SCORE) != 0 ? 0 : row.score;
    row.wallIsOpen &= (members & HAS_WALL) == 0;
  }

  private void set(long id, int value) {
    assertThat(scores.set(id, new Score(value))).isEqualTo(has(id, HAS_SCORE));
    assertThat(entities.manager(Data.HEALTH).set(id, new Data.Health(value)))
        .isEqualTo(has(id, HAS_HEALTH));
    if (has(id, HAS_SCORE)) {
      rows.get(id).score = value;
    }
    changed(id, HAS_SCORE | HAS_HEALTH);
  }

  private void changed(long id, int members) {
    readers.stream()
        .filter(reader -> (reader.member() & members) != 0)
        .forEach(reader -> reader.owed().add(id));
  }

  private boolean has(long id, int member) {
    return rows.containsKey(id) && (rows.get(id).members & member) != 0;
  }

  private void loop(Runnable loop) {
    if (loops < 3) {
      loops++;
      loop.run();
      loops--;
    }
  }

  private void loopOverObjects(Subject subject) {
    Set<Long> unvisited = scan(subject);
    Set<Long> steady = new HashSet<>(unvisited);
    subject
        .query()
        .forEach(
            id -> {
              assertThat(scan(subject)).contains(id);
              assertThat(unvisited.remove(id))
                  .as("listed at the start, and not visited yet")
                  .isTrue();
              changeOnce();
              steady.retainAll(scan(subject));
            });
    assertThat(unvisited).noneMatch(steady::contains);
  }

  /** Changes the world in the middle of each chunk, and then writes through the same array. */
  private void loopOverChunks(Subject subject) {
    Set<Long> steady = chunkLoops++ == 0 ? scan(subject) : new HashSet<>();
    Set<Long> visited = new HashSet<>();
    subject
        .query()
        .forEachChunk(
            chunk -> {
              int[] values = chunk.write(VALUE);
              List<Long> given =
                  IntStream.range(chunk.start(), chunk.end()).mapToObj(chunk::id).toList();
              assertThat(given).isSubsetOf(scan(subject)).allMatch(visited::add);
              given.forEach(id -> changed(id, HAS_SCORE));
              for (int i = 0; i < 3; i++) {
                changeOnce();
                steady.retainAll(scan(subject));
              }
              for (int row = chunk.start(); row < chunk.end(); row++) {
                long id = given.get(row - chunk.start());
                values[row]++;
                if (has(id, HAS_SCORE)) {
                  rows.get(id).score++;
                }
              }
            });
    assertThat(visited).containsAll(steady);
    chunkLoops--;
  }

  private void read(Reader reader, boolean inChunks) {
    reader.owed().removeIf(id -> !has(id, reader.member()));
    (inChunks ? Data.chunked(reader.query()) : Data.visited(reader.query()))
        .forEach(reader.owed()::remove);
    if (!inChunks || chunkLoops == 0) {
      assertThat(reader.owed())
          .as("changes that were missed")
          .noneMatch(id -> rows.get(id).enabled);
    }
  }

  private Set<Long> scan(Subject subject) {
    Set<Long> found = new HashSet<>();
    rows.forEach(
        (id, row) -> {
          if (row.enabled
              && subject.clauses().stream().allMatch(clause -> clause.admits(row.visible()))) {
            found.add(id);
          }
        });
    return found;
  }

  private void compare() {
    for (int i = 0; i < subjects.size(); i++) {
      Query query = subjects.get(i).query();
      List<Long> expected = scan(subjects.get(i)).stream().sorted().toList();
      assertThat(LongStream.of(query.ids()).sorted().boxed().toList())
          .as("%s", query)
          .isEqualTo(expected);
      assertThat(ids.stream().filter(query::matches).sorted().toList()).isEqualTo(expected);
      assertThat(query.count()).isEqualTo(expected.size());
      if (i % 2 == 1 && chunkLoops == 0) {
        assertThat(Data.chunked(query).stream().sorted().toList()).isEqualTo(expected);
      }
    }
    assertThat(ids.stream().map(scores::get).toList())
        .isEqualTo(
            ids.stream()
                .map(id -> has(id, HAS_SCORE) ? new Score(rows.get(id).score) : null)
                .toList());
    assertThat(entities.query().with(Solid.class).count())
        .isEqualTo(rows.values().stream().filter(row -> row.wallIsOpen).count());
  }
}
