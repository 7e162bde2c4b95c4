package dev.orrery.tiled.internal.model;

import org.joml.Matrix3x2d;

/**
 * Where a map's cells are.
 *
 * <p>In all four orientations the cells lie on evenly spaced <em>rows</em> and <em>columns</em> of
 * the picture, though not on every crossing. Cells are stored by those, so that finding what is in
 * sight, and the order of drawing it, are the same for every orientation.
 */
public final class Grid {
  /** The values of a map's {@code orientation}. */
  public enum Orientation {
    ORTHOGONAL,
    ISOMETRIC,
    STAGGERED,
    HEXAGONAL
  }

  /**
   * How a staggered or hexagonal map shifts every other line of cells.
   *
   * @param alongX whether columns are shifted down, and not rows to the right
   * @param side the length of a hexagon's flat sides, or 0
   */
  public record Stagger(boolean alongX, boolean even, int side) {}

  private final Orientation orientation;
  private final int tileWidth;
  private final int tileHeight;
  private final Stagger stagger;
  private final double columnStep;
  private final double rowStep;
  private final double cellHeight;

  /** Where the top corner of an isometric map is. */
  private final double originX;

  public Grid(
      Orientation orientation, int tileWidth, int tileHeight, int mapHeight, Stagger stagger) {
    this.orientation = orientation;
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
    this.stagger = stagger;
    this.originX = isIsometric() ? Math.floor((double) mapHeight * tileWidth / 2) : 0;
    if (orientation == Orientation.ORTHOGONAL || isIsometric()) {
      columnStep = isIsometric() ? tileWidth / 2.0 : tileWidth;
      rowStep = isIsometric() ? tileHeight / 2.0 : tileHeight;
      cellHeight = tileHeight;
    } else {
      // Tiled keeps these cells on whole pixels.
      columnStep = Math.max(1, (tileWidth + sideX()) / 2);
      rowStep = Math.max(1, (tileHeight + sideY()) / 2);
      cellHeight = 2 * rowStep - sideY();
    }
  }

  public Orientation orientation() {
    return orientation;
  }

  public boolean isIsometric() {
    return orientation == Orientation.ISOMETRIC;
  }

  public int tileWidth() {
    return tileWidth;
  }

  public int tileHeight() {
    return tileHeight;
  }

  /** Returns the column of the picture that has the cell at Tiled's x and y. */
  public int column(int x, int y) {
    return switch (orientation) {
      case ORTHOGONAL -> x;
      case ISOMETRIC -> x - y;
      case STAGGERED, HEXAGONAL -> stagger.alongX ? x : 2 * x + shift(y);
    };
  }

  /** Returns the row of the picture that has the cell at Tiled's x and y. */
  public int row(int x, int y) {
    return switch (orientation) {
      case ORTHOGONAL -> y;
      case ISOMETRIC -> x + y;
      case STAGGERED, HEXAGONAL -> stagger.alongX ? 2 * y + shift(x) : y;
    };
  }

  /** Returns the left edge of the cells in a column. */
  public double left(int column) {
    return column * columnStep + (isIsometric() ? originX - columnStep : 0);
  }

  /** Returns the bottom edge of the cells in a row. */
  public double bottom(int row) {
    return row * rowStep + cellHeight;
  }

  /** Returns the column whose left edge is at x, as a fraction. */
  public double columnAt(double x) {
    return (x - left(0)) / columnStep;
  }

  /** Returns the row whose bottom edge is at y, as a fraction. */
  public double rowAt(double y) {
    return (y - bottom(0)) / rowStep;
  }

  /** Returns the part of the picture that a rectangle of cells covers. */
  public Box bounds(int x, int y, int width, int height) {
    double left;
    double top;
    double across;
    double down;
    if (orientation == Orientation.ORTHOGONAL) {
      return new Box(left(x), y * rowStep, left(x + width), (y + height) * rowStep);
    } else if (isIsometric()) {
      left = originX + (long) ((x - y - height) * columnStep);
      top = (double) (long) ((x + y) * rowStep);
      across = Math.floor((width + height) * columnStep);
      down = Math.floor((width + height) * rowStep);
    } else if (stagger.alongX) {
      left = x * columnStep;
      top = 2 * y * rowStep;
      across = (width + 1) * columnStep - sideX();
      down = (2 * height + (width > 1 ? 1 : 0)) * rowStep;
    } else {
      left = 2 * x * columnStep;
      top = y * rowStep;
      across = (2 * width + (height > 1 ? 1 : 0)) * columnStep;
      down = (height + 1) * rowStep - sideY();
    }
    return new Box(left, top, left + across, top + down);
  }

  /** Returns the corners of a cell, from the bottom left corner of the box around it. */
  public double[] cellOutline() {
    if (orientation == Orientation.ORTHOGONAL) {
      return new Box(0, -tileHeight, tileWidth, 0).corners();
    }
    double w = 2 * columnStep - sideX();
    double h = cellHeight;
    double x = w - columnStep;
    double y = h - rowStep;
    return new double[] {0, -y, 0, y - h, x, -h, w - x, -h, w, y - h, w, -y, w - x, 0, x, 0};
  }

  /**
   * Returns the matrix from the coordinates of objects to the picture. They differ only in an
   * isometric map, where a cell is a square of its height.
   */
  public Matrix3x2d projection() {
    double x = columnStep / tileHeight;
    return isIsometric() ? new Matrix3x2d(x, 0.5, -x, 0.5, originX, 0) : new Matrix3x2d();
  }

  private int shift(int index) {
    return (index & 1) ^ (stagger.even ? 1 : 0);
  }

  private int sideX() {
    return stagger.alongX ? stagger.side : 0;
  }

  private int sideY() {
    return stagger.alongX ? 0 : stagger.side;
  }
}
