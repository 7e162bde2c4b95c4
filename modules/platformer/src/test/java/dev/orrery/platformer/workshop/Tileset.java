package dev.orrery.platformer.workshop;

import static dev.orrery.platformer.workshop.Picture.CLEAR;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Draws the tiles of one landscape. Both have the same tiles in the same order. */
final class Tileset {
  static final int TILE = 16;

  private static final int COLUMNS = 8;
  private static final int TOP = 1;
  private static final int RIGHT = 2;
  private static final int BOTTOM = 4;
  private static final int LEFT = 8;

  /** How deep the turf reaches in each column of a tile. */
  private static final String TURF_DEPTHS = "5566654455676544";

  private final Map<String, List<Picture>> sketches;
  private final String turf;
  private final String soil;
  private final String liquid;

  /** Takes the letters of the turf, the soil and the liquid, each from light to dark. */
  Tileset(String turf, String soil, String liquid) throws IOException {
    sketches = Sketches.pictures("tiles.txt");
    this.turf = turf;
    this.soil = soil;
    this.liquid = liquid;
  }

  Picture sheet() {
    List<Picture> tiles = new ArrayList<>();
    for (int openSides = 0; openSides < 16; openSides++) {
      tiles.add(block(openSides));
    }
    // Steep and gentle slopes, each followed by the tiles under it, where the turf goes on.
    for (IntUnaryOperator surface :
        List.<IntUnaryOperator>of(
            x -> 15 - x,
            x -> -1 - x,
            x -> x,
            x -> x - 16,
            x -> 15 - x / 2,
            x -> 7 - x / 2,
            x -> -1 - x / 2,
            x -> x / 2,
            x -> 8 + x / 2,
            x -> x / 2 - 8)) {
      tiles.add(Picture.of(TILE, TILE, (x, y) -> ground(x, y, y - surface.applyAsInt(x), 0)));
    }
    tiles.add(Picture.of(TILE, TILE, (x, y) -> ground(x, y, TILE, 1)));
    tiles.add(Picture.of(TILE, TILE, (x, y) -> ground(x, y, TILE, 2)));
    for (int frame = 0; frame < 4; frame++) {
      tiles.add(waves(frame));
    }
    tiles.add(Picture.of(TILE, TILE, (x, y) -> liquid.charAt(2)));
    tiles.add(Picture.of(TILE, TILE, (x, y) -> soil.charAt(shade(x, y, 1) == 0 ? 2 : 3)));
    for (String name : List.of("ledge", "stalactite", "vine")) {
      tiles.addAll(sketches.get(name));
    }
    for (String name :
        List.of("spikes", "tuft", "flowers", "stone", "fence", "crystal", "torch", "toadstools")) {
      sketches
          .get(name)
          .forEach(frame -> tiles.add(new Picture(TILE, TILE).with(frame, 0, TILE - frame.height)));
    }
    return grid(COLUMNS, tiles);
  }

  /** Returns a piece of ground of 4 by 2 tiles, for levels that are put together in the editor. */
  Picture island() {
    return grid(
        4,
        List.of(
            block(TOP | LEFT),
            block(TOP),
            block(TOP),
            block(TOP | RIGHT),
            block(BOTTOM | LEFT),
            block(BOTTOM),
            block(BOTTOM),
            block(BOTTOM | RIGHT)));
  }

  Picture ledge() {
    return grid(3, sketches.get("ledge"));
  }

  static Picture grid(int columns, List<Picture> tiles) {
    int rows = (tiles.size() + columns - 1) / columns;
    return Picture.of(
        columns * TILE,
        rows * TILE,
        (x, y) -> {
          int index = y / TILE * columns + x / TILE;
          return index < tiles.size() ? tiles.get(index).at(x % TILE, y % TILE) : CLEAR;
        });
  }

  private Picture block(int openSides) {
    return Picture.of(
        TILE,
        TILE,
        (x, y) -> {
          int top = (openSides & TOP) != 0 ? y : TILE;
          int bottom = (openSides & BOTTOM) != 0 ? 15 - y : TILE;
          int side =
              Math.min(
                  (openSides & LEFT) != 0 ? x : TILE, (openSides & RIGHT) != 0 ? 15 - x : TILE);
          int corner = Math.min(side + top - 2, side + bottom - 3);
          int inside = Math.min(corner, Math.min(side, bottom));
          if (inside <= 0) {
            return inside < 0 ? CLEAR : 'k';
          }
          boolean rim = inside <= 1 + (x + y) / 3 % 2 && top >= turfDepth(x);
          return rim ? soil.charAt(2) : ground(x, y, top, 0);
        });
  }

  /** Returns the letter of a pixel that lies this deep under the surface. */
  private char ground(int x, int y, int depth, int pattern) {
    if (depth <= 0) {
      return depth < 0 ? CLEAR : 'k';
    }
    if (depth <= turfDepth(x)) {
      return turf.charAt(depth == turfDepth(x) ? 2 : depth <= 1 + x / 3 % 2 ? 0 : 1);
    }
    return soil.charAt(depth <= turfDepth(x) + 2 ? 2 : shade(x, y, pattern));
  }

  private int shade(int x, int y, int pattern) {
    return sketches.get("soil").get(pattern).at(x, y) - '1';
  }

  private static int turfDepth(int x) {
    return TURF_DEPTHS.charAt(x) - '0';
  }

  private Picture waves(int frame) {
    return Picture.of(
        TILE,
        TILE,
        (x, y) -> {
          int along = (x + 4 * frame) % TILE;
          int depth = y - 4 - ("0000112222221100".charAt(along) - '0');
          boolean glint = y == 12 && (x + TILE - 4 * frame) % TILE < 3;
          return depth < 0 ? CLEAR : liquid.charAt(depth == 0 ? 0 : depth < 4 || glint ? 1 : 2);
        });
  }
}
