package dev.orrery.physics;

import dev.orrery.world.Phase;
import org.jspecify.annotations.Nullable;

/**
 * A world's physics. Inject it to cast rays, or name it to order an update function around the
 * physics step, which runs in {@link Phase#POST_ASYNC}.
 *
 * <pre>{@code
 * RayHit ground = physics.raycast(x, y, 0, -1, 0.6f);
 * schedule.add("follow", this::follow).in(Phase.POST_ASYNC).after(Physics.class);
 * }</pre>
 *
 * <p>Bodies exist only while their components are active and started, so there are none in the
 * editor. Physics cannot be rolled back exactly; see {@link PhysicsSettings#setInexactRestore}.
 */
public interface Physics {
  /**
   * Like {@link #raycast(float, float, float, float, float, int)}, for colliders of any category.
   */
  default @Nullable RayHit raycast(float x, float y, float dx, float dy, float length) {
    return raycast(x, y, dx, dy, length, -1);
  }

  /**
   * The first collider along a ray that has one of these category bits, or null. It passes through
   * triggers, and through a collider that it starts in. It sees objects where the last physics step
   * left them, and only reads, so any phase may call it.
   *
   * @param dx with {@code dy}, a direction of any length but 0
   * @param length how far the ray goes
   */
  @Nullable RayHit raycast(float x, float y, float dx, float dy, float length, int categories);

  /** How many bodies there are. An object whose shapes have no rigid body counts as one. */
  int bodyCount();

  /** How many bodies the last step moved, and so wrote to their transforms. */
  int awakeCount();
}
