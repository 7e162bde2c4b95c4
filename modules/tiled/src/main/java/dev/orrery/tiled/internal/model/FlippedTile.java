package dev.orrery.tiled.internal.model;

import org.joml.Matrix3x2d;

/**
 * A tile as a cell or an object has it.
 *
 * @param flags the four highest bits of Tiled's global id
 */
public record FlippedTile(Tile tile, int flags) {
  public static final int ALL_FLAGS = 0xf0000000;

  private static final int HORIZONTAL = 0x80000000;
  private static final int VERTICAL = 0x40000000;

  /** In a hexagonal map it means a turn of 60 degrees instead. */
  private static final int DIAGONAL = 0x20000000;

  private static final int TURN_120 = 0x10000000;

  public boolean isFlippedHorizontally() {
    return (flags & HORIZONTAL) != 0;
  }

  public boolean isFlippedVertically() {
    return (flags & VERTICAL) != 0;
  }

  /** Sets a matrix from an image's pixels to a cell whose bottom left corner is the origin. */
  public Matrix3x2d inCell(ImagePart image, Grid grid, Matrix3x2d dest) {
    double width = tile.style().fitsGrid() ? grid.tileWidth() : tile.image().width();
    double height = tile.style().fitsGrid() ? grid.tileHeight() : tile.image().height();
    return intoBox(image, width, height, grid, dest.translation(0, -height));
  }

  /** Appends the matrix from an image's pixels to a box whose top left corner is the origin. */
  public Matrix3x2d intoBox(
      ImagePart image, double width, double height, Grid grid, Matrix3x2d matrix) {
    TileStyle style = tile.style();
    double scaleX = width / image.width();
    double scaleY = height / image.height();
    if (style.keepsAspect()) {
      scaleX = Math.min(scaleX, scaleY);
      scaleY = scaleX;
    }
    matrix.translate(width / 2 + style.offsetX() * scaleX, height / 2 + style.offsetY() * scaleY);
    boolean hexagonal = grid.orientation() == Grid.Orientation.HEXAGONAL;
    boolean diagonal = (flags & DIAGONAL) != 0;
    if (hexagonal) {
      Matrices.rotate(matrix, (diagonal ? 60 : 0) + ((flags & TURN_120) != 0 ? 120 : 0));
    } else if (diagonal) {
      // Width and height change places, and the bottom left corner stays where it is.
      matrix.translate((height - width) / 2, (height - width) / 2);
    }
    matrix.scale(isFlippedHorizontally() ? -1 : 1, isFlippedVertically() ? -1 : 1);
    if (diagonal && !hexagonal) {
      matrix.set(matrix.m10, matrix.m11, matrix.m00, matrix.m01, matrix.m20, matrix.m21);
    }
    return matrix.scale(scaleX, scaleY).translate(-image.width() / 2.0, -image.height() / 2.0);
  }
}
