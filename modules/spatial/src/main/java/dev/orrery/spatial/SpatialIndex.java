package dev.orrery.spatial;

import com.google.inject.Inject;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldModule;

/**
 * Knows where every active {@link Bounds} of a world is. Inject it, and keep a query.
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
 * cost in proportion to what changed. New bounds are found from their activation pass on. Outside
 * {@link Phase#ASYNC} a search sees every move made so far; inside, it sees objects where they were
 * when that phase began.
 *
 * <p>An object whose position or size is not finite is left out until it is mended. The search or
 * step that notices throws, and names it.
 */
public final class SpatialIndex extends WorldModule {
  private final BoundsManager bounds;

  @Inject
  SpatialIndex(BoundsManager bounds) {
    this.bounds = bounds;
  }

  /** A new query that accepts all bounds. Narrow it, keep it, and search with it many times. */
  public SpatialQuery query() {
    return new SpatialQuery(bounds, Filter.NONE);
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
