package dev.orrery.spatial;

import com.google.inject.Inject;
import dev.orrery.managers.Column;
import dev.orrery.managers.Query;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldModule;
import java.util.Objects;

/**
 * Finds a world's active {@link Bounds} by their position. Inject it, make a query once, and search
 * with that.
 *
 * <pre>{@code
 * SpatialQuery rocks = index.query().inCategories(ROCKS);   // once
 *
 * for (Bounds rock : rocks.sphere(x, y, 0, 3)) {            // as often as you like
 *   rock.owner().send(new Hit());
 * }
 * }</pre>
 *
 * <p>The index follows moves, edits, activation, destruction and restored snapshots by itself, at a
 * cost in proportion to what changed. New bounds are found once they have been activated. Outside
 * {@link Phase#ASYNC} a search sees every move made so far; inside, it sees objects where they were
 * when that phase began.
 *
 * <p>An object whose position or size is not finite is left out until that is corrected. The search
 * or step that notices throws, and names it.
 *
 * <p>For many objects whose positions are in a data component, make a {@link #grid} instead.
 */
public final class SpatialIndex extends WorldModule {
  /** Tells a {@link PointGrid} that its copy is of a world that has been replaced. */
  int restoreCount;

  private final BoundsManager bounds;

  @Inject
  SpatialIndex(BoundsManager bounds) {
    this.bounds = bounds;
  }

  /** A new query that accepts all bounds. Narrow it, keep it, and search with it many times. */
  public SpatialQuery query() {
    return new SpatialQuery(bounds, Filter.NONE);
  }

  /**
   * A new grid over two fields of a data component, for the objects of a query.
   *
   * @param cellSize affects only speed and the order of results; pass the usual radius of a search
   * @throws IllegalArgumentException if the cell size is not finite and above 0
   * @since 1.1.0
   */
  public PointGrid grid(Query objects, float cellSize, Column<float[]> x, Column<float[]> y) {
    return new PointGrid(this, objects, cellSize, x, y, null);
  }

  /**
   * Like {@link #grid(Query, float, Column, Column)}, in three dimensions.
   *
   * @throws IllegalArgumentException if the cell size is not finite and above 0
   * @since 1.1.0
   */
  public PointGrid grid(
      Query objects, float cellSize, Column<float[]> x, Column<float[]> y, Column<float[]> z) {
    Objects.requireNonNull(
        z, "A grid's z column cannot be null. For two dimensions, leave it out.");
    return new PointGrid(this, objects, cellSize, x, y, z);
  }

  @Override
  protected void onRestored() {
    restoreCount++;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("refresh", step -> bounds.refresh()).priority(Integer.MIN_VALUE);
    // Batches cannot refresh, and a message aimed at their phase may still move things after the
    // function above. That one stays, so that a profile shows the bulk of the work.
    schedule
        .add("catchUp", step -> {})
        .over(this::catchUp)
        .in(Phase.ASYNC)
        .priority(Integer.MAX_VALUE);
  }

  /** A function's items are counted on the updating thread, where refreshing is allowed. */
  private int catchUp() {
    bounds.refresh();
    return 0;
  }
}
