package dev.orrery.physics;

import dev.orrery.world.Phase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world's physics. Inject it to cast rays and find overlaps, or name it to order an update
 * function around the physics step, which runs in {@link Phase#POST_ASYNC}.
 *
 * <pre>{@code
 * RayHit ground = physics.raycast(x, y, 0, -1, 0.6f);
 * schedule.add("follow", this::follow).in(Phase.POST_ASYNC).after(Physics.class);
 * }</pre>
 *
 * <p>Bodies exist only while their components are active and started, so there are none in the
 * editor. Queries see objects where they are now, and change nothing, so any phase may make them.
 * In {@link Phase#ASYNC} they see them as they were when that phase began.
 */
public interface Physics {
  /**
   * Like {@link #raycast(float, float, float, float, float, int)}, for colliders of any category.
   */
  default @Nullable RayHit raycast(float x, float y, float dx, float dy, float length) {
    return raycast(x, y, dx, dy, length, -1);
  }

  /**
   * Returns the first collider along a ray, or null. The ray passes through triggers, and through a
   * collider that it starts in. A one-way collider stops it only from above.
   *
   * @param dx with {@code dy}, a direction of any length but 0
   * @param length how far the ray goes; may be infinite
   * @param categories only colliders whose {@link PhysicsShape#categories} have one of these bits
   *     are hit, whatever they {@linkplain PhysicsShape#meets meet}; -1 is all bits
   * @throws IllegalArgumentException if the origin or direction is not finite, the direction is (0,
   *     0), or the length is negative
   */
  @Nullable RayHit raycast(float x, float y, float dx, float dy, float length, int categories);

  /**
   * Like {@link #cast(QueryShape, float, float, float, int)}, for colliders of any category.
   *
   * @since 1.1.0
   */
  default @Nullable RayHit cast(QueryShape shape, float dx, float dy, float length) {
    return cast(shape, dx, dy, length, -1);
  }

  /**
   * Moves a shape in a straight line, and returns the first collider with one of these category
   * bits that it hits, or null. The result holds the distance that the shape moved, and the point
   * of contact. Like a ray, it passes through triggers, and through a collider that its center
   * starts in. One that it merely overlaps at the start stops it at once, unless it moves away.
   *
   * @param dx with {@code dy}, a direction of any length but 0
   * @throws IllegalArgumentException if the direction is (0, 0) or not finite, or the length
   *     negative
   * @since 1.1.0
   */
  default @Nullable RayHit cast(
      QueryShape shape, float dx, float dy, float length, int categories) {
    throw unsupported("cast");
  }

  /**
   * Like {@link #collidersIn(QueryShape, int)}, for any category.
   *
   * @since 1.1.0
   */
  default List<Collider> collidersIn(QueryShape shape) {
    return collidersIn(shape, -1);
  }

  /**
   * The colliders with one of these category bits that overlap a shape.
   *
   * @since 1.1.0
   */
  default List<Collider> collidersIn(QueryShape shape, int categories) {
    throw unsupported("collidersIn");
  }

  /**
   * Like {@link #triggersIn(QueryShape, int)}, for any category.
   *
   * @since 1.1.0
   */
  default List<Trigger> triggersIn(QueryShape shape) {
    return triggersIn(shape, -1);
  }

  /**
   * The triggers with one of these category bits that overlap a shape.
   *
   * @since 1.1.0
   */
  default List<Trigger> triggersIn(QueryShape shape, int categories) {
    throw unsupported("triggersIn");
  }

  /**
   * The bits of the categories that {@link PhysicsSettings#setCategoryNames} has given these names.
   *
   * @throws IllegalArgumentException if there is no category of such a name
   * @since 1.1.0
   */
  default int categories(String... names) {
    throw unsupported("categories");
  }

  /** How many bodies there are. An object with fixed shapes counts as one. */
  int bodyCount();

  /** How many bodies the last step moved, and so wrote to their transforms. */
  int awakeCount();

  /** Newer methods have a default only so that a game's own implementation still compiles. */
  private UnsupportedOperationException unsupported(String method) {
    return new UnsupportedOperationException(
        "%s does not implement Physics.%s. Override it there."
            .formatted(getClass().getName(), method));
  }
}
