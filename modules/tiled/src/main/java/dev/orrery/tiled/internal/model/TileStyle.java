package dev.orrery.tiled.internal.model;

import org.jspecify.annotations.Nullable;

/**
 * What a tileset says about all of its tiles.
 *
 * @param alignment the point of a tile object that is at its position, or null for the map's usual
 * @param fitsGrid whether a tile in a layer takes the size of the cell
 * @param keepsAspect whether a tile keeps its proportions in a box of another shape
 * @param shapeGrid the grid in which collision shapes were drawn
 */
public record TileStyle(
    int offsetX,
    int offsetY,
    @Nullable Alignment alignment,
    boolean fitsGrid,
    boolean keepsAspect,
    Grid shapeGrid) {

  /** A point of a box, row by row from its top left corner. */
  public enum Alignment {
    TOPLEFT(0, 0),
    TOP(0.5, 0),
    TOPRIGHT(1, 0),
    LEFT(0, 0.5),
    CENTER(0.5, 0.5),
    RIGHT(1, 0.5),
    BOTTOMLEFT(0, 1),
    BOTTOM(0.5, 1),
    BOTTOMRIGHT(1, 1);

    final double x;
    final double y;

    Alignment(double x, double y) {
      this.x = x;
      this.y = y;
    }
  }
}
