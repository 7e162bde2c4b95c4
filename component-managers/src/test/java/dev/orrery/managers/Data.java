package dev.orrery.managers;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The data components that tests share. */
final class Data {
  record Position(float x, float y) {}

  record Health(int points) {}

  record Frozen() {}

  static final DataType<Position> POSITION = DataType.of(Position.class);
  static final DataType<Health> HEALTH = DataType.of(Health.class);
  static final DataType<Frozen> FROZEN = DataType.of(Frozen.class);
  static final Column<float[]> X = POSITION.column("x", float[].class);
  static final Column<int[]> POINTS = HEALTH.column("points", int[].class);

  private Data() {}

  static void bind(ComponentBinder components) {
    components.data(Position.class);
    components.data(Health.class);
    components.data(Frozen.class);
    Worlds.probes(components);
  }

  /** The ids that a loop over objects gives. */
  static List<Long> visited(Query query) {
    List<Long> ids = new ArrayList<>();
    query.forEach(ids::add);
    return ids;
  }

  /** The ids that a loop over chunks gives. */
  static List<Long> chunked(Query query) {
    List<Long> ids = new ArrayList<>();
    query.forEachChunk(
        chunk -> IntStream.range(chunk.start(), chunk.end()).mapToObj(chunk::id).forEach(ids::add));
    return ids;
  }
}
