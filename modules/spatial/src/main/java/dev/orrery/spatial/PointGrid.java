package dev.orrery.spatial;

import dev.orrery.managers.Chunk;
import dev.orrery.managers.Column;
import dev.orrery.managers.Query;
import dev.orrery.world.Phase;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds neighbours among objects whose positions are fields of a data component. They need no
 * transform and no {@link Bounds}. Get one from {@link SpatialIndex#grid}, and keep it.
 *
 * <pre>{@code
 * PointGrid grid = index.grid(boids, 5, PositionManager.X, PositionManager.Y);
 * schedule.add("sort", step -> grid.refresh()).whenSimulating();
 * schedule.add("steer", boids.eachChunk(this::steer)).in(Phase.ASYNC).whenSimulating();
 *
 * Neighbours near = grid.sphere(x[row], y[row], 0, 5);   // in steer
 * }</pre>
 *
 * <p>The grid is a copy of the positions as they were at {@link #refresh}, so the batches of {@link
 * Phase#ASYNC} can search it while they move their own rows. Snapshots do not hold that copy. So
 * that a replay cannot differ, it must be refreshed in each step in which it is searched.
 *
 * @since 1.1.0
 */
public final class PointGrid {
  private static final long NEVER = -1;

  private final SpatialIndex index;
  private final Query query;
  private final Column<float[]> columnX;
  private final Column<float[]> columnY;
  private final @Nullable Column<float[]> columnZ;
  private final Cells cells;
  private final PerThread<Neighbours> results;
  private final Consumer<Chunk> count = this::count;
  private final Consumer<Chunk> place = this::place;
  private long refreshedAtTick = NEVER;
  private int refreshedAtRestore;
  private int placed;
  private @Nullable String notFinite;

  PointGrid(
      SpatialIndex index,
      Query query,
      float cellSize,
      Column<float[]> x,
      Column<float[]> y,
      @Nullable Column<float[]> z) {
    this.index = index;
    this.query = Objects.requireNonNull(query, "A grid's query cannot be null.");
    columnX = Objects.requireNonNull(x, "A grid's x column cannot be null.");
    columnY = Objects.requireNonNull(y, "A grid's y column cannot be null.");
    columnZ = z;
    if (!(cellSize > 0 && Float.isFinite(cellSize))) {
      throw new IllegalArgumentException(
          "The cell size of the %s must be finite and above 0, but was %s. Pass the usual radius of a search."
              .formatted(this, cellSize));
    }
    cells = new Cells(cellSize, z == null);
    results = new PerThread<>(() -> new Neighbours(cells));
  }

  /**
   * Copies the positions of the objects that match the query now. Call it from an update function
   * of its own, or between steps; never from batches that run in parallel.
   *
   * @throws IllegalArgumentException if the query's chunks do not have the columns
   * @throws IllegalStateException if the query is one for changes; or if a position is not finite,
   *     in which case that object is left out and the others can be searched
   */
  public void refresh() {
    refreshedAtTick = NEVER;
    notFinite = null;
    placed = 0;
    cells.beginCounting(query.count());
    query.forEachChunk(count);
    int counted = cells.beginPlacing();
    query.forEachChunk(place);
    if (placed != counted) {
      throw new IllegalStateException(
          "The %s needs all its objects in every loop. Give it a query without changed, added or removed."
              .formatted(this));
    }
    refreshedAtTick = index.world().clock().tick();
    refreshedAtRestore = index.restoreCount;
    if (notFinite != null) {
      throw new IllegalStateException(
          "The %s holds only finite positions, but %s. Give it a finite one; until then no search finds it."
              .formatted(this, notFinite));
    }
  }

  /**
   * Finds the objects that are no farther from a point than a radius, each once. An object that
   * searches around itself is among them. In a grid of two columns, every object has a z of 0.
   *
   * @param radius may be infinite
   * @return this thread's one result, which its next search of this grid overwrites
   * @throws IllegalArgumentException if the point is not finite, or the radius is negative or NaN
   * @throws IllegalStateException if the grid has not been refreshed since the clock last ticked,
   *     or since a snapshot or saved game was restored
   */
  public Neighbours sphere(float x, float y, float z, float radius) {
    if (refreshedAtTick != index.world().clock().tick()
        || refreshedAtRestore != index.restoreCount) {
      throw outOfDate();
    }
    if (!(isFinite(x, y, z) && radius >= 0)) {
      throw badSphere(x, y, z, radius);
    }
    return results.get().search(x, y, z, radius);
  }

  @Override
  public String toString() {
    return "PointGrid of " + columnX + ", " + columnY + (columnZ == null ? "" : ", " + columnZ);
  }

  private void count(Chunk chunk) {
    float[] x = chunk.read(columnX);
    float[] y = chunk.read(columnY);
    float[] depths = columnZ == null ? null : chunk.read(columnZ);
    for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
      float z = depths == null ? 0 : depths[row];
      if (isFinite(x[row], y[row], z)) {
        cells.count(x[row], y[row], z);
      } else if (notFinite == null) {
        notFinite = describe(chunk.id(row), x[row], y[row], z);
      }
    }
  }

  private void place(Chunk chunk) {
    float[] x = chunk.read(columnX);
    float[] y = chunk.read(columnY);
    float[] depths = columnZ == null ? null : chunk.read(columnZ);
    for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
      float z = depths == null ? 0 : depths[row];
      if (isFinite(x[row], y[row], z)) {
        cells.place(chunk.id(row), x[row], y[row], z);
        placed++;
      }
    }
  }

  private static boolean isFinite(float x, float y, float z) {
    return Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z);
  }

  private static String describe(long id, float x, float y, float z) {
    return "the object with id %d is at (%s, %s, %s)".formatted(id, x, y, z);
  }

  private IllegalStateException outOfDate() {
    return new IllegalStateException(
        ("The %s has not been refreshed in this step, or not since a restore. Call refresh() before"
                + " the first search of each step, as in schedule.add(\"sort\", step ->"
                + " grid.refresh()).")
            .formatted(this));
  }

  private IllegalArgumentException badSphere(float x, float y, float z, float radius) {
    return new IllegalArgumentException(
        "The %s cannot be searched at (%s, %s, %s) with a radius of %s. Pass a finite point and a radius of 0 or more."
            .formatted(this, x, y, z, radius));
  }
}
