package dev.orrery.tiled.internal.paint;

import dev.orrery.draw.Pen;
import dev.orrery.tiled.internal.model.Box;
import dev.orrery.tiled.internal.model.Cells;
import dev.orrery.tiled.internal.model.FlippedTile;
import dev.orrery.tiled.internal.model.Grid;
import dev.orrery.tiled.internal.model.ImagePart;
import dev.orrery.tiled.internal.model.MapData;
import dev.orrery.tiled.internal.model.Tile;
import org.joml.Matrix3x2d;

/** Draws a tile layer. */
final class TilePainter implements LayerPainter {
  /** Cells that cover fewer pixels of the window than this are not all drawn. */
  private static final double MIN_PIXELS = 1.99;

  private final boolean skipsTinyTiles;
  private final MapData map;
  private final Cells cells;
  private final MapPen mapPen;
  private final Matrix3x2d frameMatrix = new Matrix3x2d();

  /** For each of the layer's tiles, from its image to its cell. */
  private final Matrix3x2d[] matrices;

  /** What any of its tiles can cover, from the bottom left corner of its cell. */
  private final Box reach;

  TilePainter(MapData map, Cells cells, MapPen mapPen, boolean skipsTinyTiles) {
    this.skipsTinyTiles = skipsTinyTiles;
    this.map = map;
    this.cells = cells;
    this.mapPen = mapPen;
    matrices = new Matrix3x2d[cells.tiles().size()];
    Box all = new Box(0, 0, 0, 0);
    for (int i = 0; i < matrices.length; i++) {
      FlippedTile tile = cells.tiles().get(i);
      matrices[i] = tile.inCell(tile.tile().image(), map.grid(), new Matrix3x2d());
      all = all.union(covered(tile, tile.tile().image()));
      for (Tile.Frame frame : tile.tile().frames()) {
        all = all.union(covered(tile, frame.image()));
      }
    }
    reach = all;
  }

  private Box covered(FlippedTile tile, ImagePart image) {
    return image.box().transformed(tile.inCell(image, map.grid(), frameMatrix));
  }

  @Override
  public long paint(Pen pen, Box visible, double zoom, long millis) {
    Grid grid = map.grid();
    Box range =
        new Box(
            grid.columnAt(visible.left() - reach.right()),
            grid.rowAt(visible.top() - reach.bottom()),
            grid.columnAt(visible.right() - reach.left()),
            grid.rowAt(visible.bottom() - reach.top()));
    int stride = skipsTinyTiles ? stride(zoom) : 1;
    return cells.visit(
        range,
        stride,
        map.leftward(),
        map.upward(),
        (column, row, index) -> {
          FlippedTile tile = cells.tiles().get(index);
          ImagePart image = tile.tile().imageAt(millis);
          Matrix3x2d matrix =
              tile.tile().frames().isEmpty()
                  ? matrices[index]
                  : tile.inCell(image, grid, frameMatrix);
          if (stride > 1) {
            matrix =
                frameMatrix
                    .set(matrix)
                    .scaleAroundLocal(stride, grid.tileWidth() / 2.0, -grid.tileHeight() / 2.0);
          }
          mapPen.image(pen, image, matrix, grid.left(column), grid.bottom(row));
        });
  }

  /**
   * Zoomed far out, only every nth cell of every nth row is drawn, n times as large. An odd n keeps
   * the pattern of a staggered grid.
   */
  private int stride(double zoom) {
    double cellPixels = zoom * Math.max(map.grid().tileWidth(), map.grid().tileHeight());
    return zoom >= 1 ? 1 : (int) Math.min(1 << 20, Math.ceil(MIN_PIXELS / cellPixels)) | 1;
  }
}
