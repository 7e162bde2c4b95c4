package dev.orrery.draw;

/**
 * An upright rectangle of the world, given by its edges: {@code new Area(0, 0, 120, 18)}.
 *
 * @param left the least x
 * @param bottom the least y
 * @param right the greatest x
 * @param top the greatest y
 * @since 1.1.0
 */
public record Area(float left, float bottom, float right, float top) {}
