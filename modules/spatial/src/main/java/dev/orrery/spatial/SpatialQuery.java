package dev.orrery.spatial;

import dev.orrery.world.Phase;
import dev.orrery.world.Tag;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * Searches the spatial index for bounds that pass a filter of categories and tags. Get one from
 * {@link SpatialIndex#query}, and keep it.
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
 * equal answers whatever their history.
 *
 * <p>A query keeps one {@link Hits} for each thread, which that thread's next search overwrites. So
 * searching allocates nothing, and the batches of {@link Phase#ASYNC} can share a query. To search
 * inside a loop over hits, use a second query.
 *
 * <p>Any search throws {@link IllegalStateException} if it finds that an object has moved to a
 * position that is not finite; see {@link SpatialIndex}.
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

  /**
   * Returns a new query for bounds that have at least one of these category bits. They replace the
   * categories of this query, and its tags are kept. With -1, it accepts all bounds.
   */
  public SpatialQuery inCategories(int categories) {
    return new SpatialQuery(bounds, filter.inCategories(categories));
  }

  /** Returns a new query that also requires the object to have this tag. */
  public SpatialQuery with(Tag tag) {
    return new SpatialQuery(bounds, filter.with(tag));
  }

  /** Returns a new query that also leaves out objects with this tag. */
  public SpatialQuery without(Tag tag) {
    return new SpatialQuery(bounds, filter.without(tag));
  }

  /**
   * Finds what touches a sphere. Distances are from its center to the bounds, and 0 inside.
   *
   * @throws IllegalArgumentException if the center is not finite, or the radius is negative or NaN
   */
  public Hits sphere(float x, float y, float z, float radius) {
    Search search = search();
    return search.run(search.sphere.set(x, y, z, radius), ALL);
  }

  /** Like {@link #sphere(float, float, float, float)}. */
  public Hits sphere(Vector3fc center, float radius) {
    return sphere(center.x(), center.y(), center.z(), radius);
  }

  /**
   * Finds the {@code count} bounds nearest to a point, or all if there are fewer.
   *
   * @throws IllegalArgumentException if the point is not finite, or the count is negative
   */
  public Hits nearest(Vector3fc point, int count) {
    return nearest(point, count, Float.POSITIVE_INFINITY);
  }

  /**
   * Like {@link #nearest(Vector3fc, int)}, but looks no farther than a distance.
   *
   * @throws IllegalArgumentException if the point is not finite, the count is negative, or the
   *     distance is negative or NaN
   */
  public Hits nearest(Vector3fc point, int count, float maxDistance) {
    Search search = search();
    return search.run(search.sphere.set(point.x(), point.y(), point.z(), maxDistance), count);
  }

  /**
   * Finds what touches a box along the world's axes. Its corners may be infinite.
   *
   * @throws IllegalArgumentException unless {@code min} is at most {@code max} on each axis
   */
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
   * @throws IllegalArgumentException if the origin or direction is not finite, the direction is
   *     zero, or the length is negative or NaN
   */
  public Hits ray(Vector3fc origin, Vector3fc direction, float length) {
    return ray(origin, direction, length, ALL);
  }

  /**
   * Like {@link #ray(Vector3fc, Vector3fc, float)}, but stops at the first {@code count} hits.
   *
   * @throws IllegalArgumentException in the same cases, and if the count is negative
   */
  public Hits ray(Vector3fc origin, Vector3fc direction, float length, int count) {
    Search search = search();
    return search.run(search.ray.set(origin, direction, length), count);
  }

  /**
   * Finds what a camera sees, in whole or in part.
   *
   * @param viewProjection from the world to clip space, with depth from -1 to 1 as JOML makes it by
   *     default; the far plane may be at infinity
   * @throws IllegalArgumentException if the matrix is not finite, or encloses no space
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
