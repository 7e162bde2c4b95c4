package dev.orrery.physics;

/**
 * Where a ray or a moving shape met a collider; see {@link Physics#raycast} and {@link
 * Physics#cast}.
 *
 * <pre>{@code
 * RayHit hit = physics.raycast(x, y, 1, 0, 50);
 * if (hit != null) { hit.collider().owner().send(new Shot()); }
 * }</pre>
 *
 * @param collider what was hit
 * @param distance how far the ray or the shape got
 * @param x the point's x in the world
 * @param y the point's y in the world
 * @param normalX the x of the surface's outward direction, of length 1
 * @param normalY the y of that direction
 */
public record RayHit(
    Collider collider, float distance, float x, float y, float normalX, float normalY) {}
