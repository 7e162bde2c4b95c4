package dev.orrery.editor.internal.viewport.gizmo;

import java.awt.geom.Point2D;

/**
 * How a drag rounds what it writes.
 *
 * @param cell the side of the world's grid, or 0 to snap to nothing
 * @param pixel the side of a pixel in world units
 */
public record Snap(double cell, double pixel) {
  /** How much finer than a pixel a value is kept when only floating-point noise is removed. */
  private static final double FINE = 1e-2;

  /** Returns the world coordinate that a drag to another gives: on the grid, or else rounded. */
  public double inWorld(double coordinate) {
    return roundToPixel(onGrid(coordinate), 1);
  }

  /** Returns the nearest crossing of the grid, or the point itself if there is no grid. */
  Point2D onGrid(Point2D world) {
    return new Point2D.Double(onGrid(world.getX()), onGrid(world.getY()));
  }

  double onGrid(double length) {
    return cell > 0 ? Math.rint(length / cell) * cell : length;
  }

  /**
   * Rounds a dragged value, so that it is 3.25 and not 3.2471237.
   *
   * @param scale how many world units one of the value's units is
   */
  double roundToPixel(double value, double scale) {
    return cell > 0 ? clean(value, scale) : round(value, pixel / scale);
  }

  /** Removes the floating-point noise from a value that was worked out from others. */
  double clean(double value, double scale) {
    return round(value, FINE * Math.min(pixel, cell > 0 ? FINE * cell : pixel) / scale);
  }

  /** Returns the smallest size that a drag may give, in the same units as {@link #roundToPixel}. */
  double leastSize(double scale) {
    return cell > 0 ? clean(cell / scale, scale) : powerOfTenBelow(pixel / scale);
  }

  private static double round(double value, double precision) {
    double step = powerOfTenBelow(precision);
    // Adding 0 turns -0 into 0.
    return Math.rint(value / step) * step + 0.0;
  }

  private static double powerOfTenBelow(double value) {
    return Math.pow(10, Math.floor(Math.log10(value)));
  }
}
