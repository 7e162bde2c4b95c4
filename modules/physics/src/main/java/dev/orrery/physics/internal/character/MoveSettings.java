package dev.orrery.physics.internal.character;

import org.dyn4j.geometry.Vector2;

/**
 * A checked copy of the settings of a {@code CharacterMover}. See there for each value.
 *
 * @param up of length 1, or 0 if nothing is a floor
 * @param floorCosine the cosine of the steepest slope that is a floor
 */
public record MoveSettings(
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

  /** Returns a vector without its part along {@link #up}. */
  Vector2 horizontal(Vector2 vector) {
    return vector.difference(up.product(vector.dot(up)));
  }
}
