package dev.orrery.spatial;

import dev.orrery.world.Phase;
import dev.orrery.world.Tag;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * A filter, and the searches that use it. Get one from {@link SpatialIndex#query}, and keep it.
 *
 * <pre>{@code
 * SpatialQuery targets = index.query().inCategories(SHIPS | ROCKS).without(CLOAKED);
 *
 * Hits blast = targets.sphere(position, 5);
 * Bounds closest = targets.nearest(position, 1).first();
 * }</pre>
 *
 * <p>A search finds exactly the active bounds that touch its shape, each once. They come nearest
 * first, then by their owners' ids, then in the order added to the owner, so equal worlds give
 * equal answers however they came about.
 *
 * <p>A query keeps one {@link Hits} for each thread, which that thread's next search overwrites. So
 * searching allocates nothing, and the batches of {@link Phase#ASYNC} can share a query. To search
 * inside a loop over hits, use a second query.
 */
public final class SpatialQuery {
  private static final int ALL = Integer.MAX_VALUE;

  private final BoundsManager bounds;
  private final Filter filter;
  private final PerThread<Search> searches;

  SpatialQuery(BoundsManager bounds, Filter filter) {
    this.bounds = bounds;
    this.filter = filter;
    searches = new PerThread<>(() -> new Search(bounds.world(), bounds.tree, filter));
  }

  /** A new query like this one, for bounds that have at least one of these category bits. */
  public SpatialQuery inCategories(int categories) {
    return new SpatialQuery(bounds, filter.inCategories(categories));
  }

  /** A new query like this one, for objects that also have this tag. */
  public SpatialQuery with(Tag tag) {
    return new SpatialQuery(bounds, filter.with(tag));
  }

  /** A new query like this one, for objects that also lack this tag. */
  public SpatialQuery without(Tag tag) {
    return new SpatialQuery(bounds, filter.without(tag));
  }

  /** Finds what touches a sphere. Distances are from its center to the bounds, and 0 inside. */
  public Hits sphere(float x, float y, float z, float radius) {
    Search search = search();
    return search.run(search.ball.set(x, y, z, radius), ALL);
  }

  /** Like {@link #sphere(float, float, float, float)}. */
  public Hits sphere(Vector3fc center, float radius) {
    return sphere(center.x(), center.y(), center.z(), radius);
  }

  /** Finds the {@code count} bounds nearest to a point, or all if there are fewer. */
  public Hits nearest(Vector3fc point, int count) {
    return nearest(point, count, Float.POSITIVE_INFINITY);
  }

  /** Like {@link #nearest(Vector3fc, int)}, but looks no farther than a distance. */
  public Hits nearest(Vector3fc point, int count, float maxDistance) {
    Search search = search();
    return search.run(search.ball.set(point.x(), point.y(), point.z(), maxDistance), count);
  }

  /** Finds what touches a box along the world's axes. Its corners may be infinite. */
  public Hits box(Vector3fc min, Vector3fc max) {
    Search search = search();
    return search.run(search.box.set(min, max), ALL);
  }

  /**
   * Finds all that a ray passes through. Distances are to where it enters, and 0 if it starts
   * inside.
   *
   * @param direction of any length but 0
   * @param length how far the ray goes; may be infinite
   */
  public Hits ray(Vector3fc origin, Vector3fc direction, float length) {
    return ray(origin, direction, length, ALL);
  }

  /** Like {@link #ray(Vector3fc, Vector3fc, float)}, but stops at the first {@code count} hits. */
  public Hits ray(Vector3fc origin, Vector3fc direction, float length, int count) {
    Search search = search();
    return search.run(search.ray.set(origin, direction, length), count);
  }

  /**
   * Finds what a camera sees, in whole or in part.
   *
   * @param viewProjection from the world to clip space, with depth from -1 to 1 as JOML makes it by
   *     default; the far plane may be at infinity
   */
  public Hits frustum(Matrix4fc viewProjection) {
    Search search = search();
    return search.run(search.frustum().set(viewProjection), ALL);
  }

  private Search search() {
    bounds.refresh();
    return searches.get();
  }
}
