package dev.orrery.tiled.internal.read;

import dev.orrery.tiled.internal.model.Box;
import dev.orrery.tiled.internal.model.Cells;
import dev.orrery.tiled.internal.model.FlippedTile;
import dev.orrery.tiled.internal.model.Grid;
import dev.orrery.tiled.internal.model.Position;
import dev.orrery.tiled.internal.syntax.Element;
import dev.orrery.tiled.internal.syntax.MapLimits;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** Reads the cells of a map's tile layers, and notes how far they reach. */
final class CellReader {
  private static final int NO_TILE = -1;
  private static final int NOT_SEEN = -2;

  /** Tiled measures an infinite map in squares of this many cells. */
  private static final int CHUNK = 16;

  private final Grid grid;
  private final GlobalIds ids;
  private final MapLimits limits;
  private int minX = Integer.MAX_VALUE;
  private int minY = Integer.MAX_VALUE;
  private int maxX = Integer.MIN_VALUE;
  private int maxY = Integer.MIN_VALUE;

  CellReader(Grid grid, GlobalIds ids, MapLimits limits) {
    this.grid = grid;
    this.ids = ids;
    this.limits = limits;
  }

  Cells read(Element layer, boolean infinite) {
    Element data = layer.childOrEmpty("data");
    List<Element> chunks = data.children("chunk");
    LayerCells cells = new LayerCells();
    for (Element chunk : chunks) {
      cells.add(data, chunk, chunk);
    }
    if (chunks.isEmpty() && (!infinite || data.ids() != null || !data.content().isBlank())) {
      cells.add(data, data, layer);
    }
    return cells.builder.build(cells.tiles);
  }

  /** Returns what the layers of an infinite map cover. */
  Box usedBounds() {
    if (minX > maxX) {
      return grid.bounds(0, 0, 1, 1);
    }
    int x = Math.floorDiv(minX, CHUNK);
    int y = Math.floorDiv(minY, CHUNK);
    return grid.bounds(
        x * CHUNK,
        y * CHUNK,
        (Math.floorDiv(maxX, CHUNK) - x + 1) * CHUNK,
        (Math.floorDiv(maxY, CHUNK) - y + 1) * CHUNK);
  }

  /** The cells of one layer so far. */
  private final class LayerCells {
    final Cells.Builder builder = new Cells.Builder();
    final List<FlippedTile> tiles = new ArrayList<>();
    private final Int2IntOpenHashMap indexById = new Int2IntOpenHashMap();

    void add(Element format, Element content, Element area) {
      int left = area.integer("x", -MapLimits.COORDINATE, MapLimits.COORDINATE, 0);
      int top = area.integer("y", -MapLimits.COORDINATE, MapLimits.COORDINATE, 0);
      int width = area.integer("width", 0, MapLimits.COORDINATE);
      int height = area.integer("height", 0, MapLimits.COORDINATE);
      limits.addCells((long) width * height, area.position());
      int[] globalIds = CellData.decode(format, content, width, height);
      for (int i = 0; i < globalIds.length; i++) {
        int tile = globalIds[i] == 0 ? NO_TILE : indexOf(globalIds[i], content.position());
        if (tile != NO_TILE) {
          int x = left + i % width;
          int y = top + i / width;
          builder.add(grid.column(x, y), grid.row(x, y), tile);
          minX = Math.min(minX, x);
          minY = Math.min(minY, y);
          maxX = Math.max(maxX, x);
          maxY = Math.max(maxY, y);
        }
      }
    }

    private int indexOf(int globalId, Position at) {
      int index = indexById.getOrDefault(globalId, NOT_SEEN);
      if (index == NOT_SEEN) {
        limits.addElements(1, at);
        FlippedTile tile = ids.find(globalId, at);
        index = tile == null ? NO_TILE : tiles.size();
        if (tile != null) {
          tiles.add(tile);
        }
        indexById.put(globalId, index);
      }
      return index;
    }
  }
}
