package dev.orrery.physics.internal.character;

import org.dyn4j.geometry.Vector2;

/**
 * The settings of a character mover, which documents them.
 *
 * @param up of length 1, or 0 if nothing is a floor
 * @param floorCosine the cosine of the steepest slope that is a floor
 */
public record Gait(
    Vector2 up,
    double floorCosine,
    double stepHeight,
    double snapDistance,
    double pushForce,
    double skin) {

  boolean isFloor(Vector2 normal) {
    return normal.dot(up) >= floorCosine;
  }

  boolean isCeiling(Vector2 normal) {
    return normal.dot(up) <= -floorCosine;
  }

  /** A vector less its part along {@link #up}. */
  Vector2 level(Vector2 vector) {
    return vector.difference(up.product(vector.dot(up)));
  }
}
