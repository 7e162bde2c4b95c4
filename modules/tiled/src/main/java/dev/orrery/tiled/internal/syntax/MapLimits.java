package dev.orrery.tiled.internal.syntax;

import dev.orrery.tiled.internal.model.Position;

/** How much one map may ask for, with all its tilesets and templates, and what it has used. */
public final class MapLimits {
  public static final int FILE_BYTES = 128 << 20;
  public static final int CELLS = 32_000_000;
  public static final int ELEMENTS = 2_000_000;
  public static final int NESTING = 64;

  /** The largest x or y of a cell, and the largest width or height in cells. */
  public static final int COORDINATE = 1_000_000;

  /** The largest side of a tile or an image, in pixels. */
  public static final int PIXELS = 65_536;

  private long bytes;
  private long cells;
  private long elements;

  public int bytesLeft() {
    return (int) (FILE_BYTES - bytes);
  }

  public void addBytes(long count, Position at) {
    bytes += count;
    if (bytes > FILE_BYTES) {
      throw at.error(
          "The map's files are larger than the limit of %d MiB. Split the map, or compress its tile layers."
              .formatted(FILE_BYTES >> 20));
    }
  }

  public void addCells(long count, Position at) {
    cells += count;
    requireFewCells(cells, at);
  }

  static void requireFewCells(long cells, Position at) {
    if (cells > CELLS) {
      throw at.error(
          "The map's layers have more than the limit of " + CELLS + " cells. Split the map.");
    }
  }

  void addElement(int depth, Position at) {
    if (depth > NESTING) {
      throw at.error(
          "The file nests deeper here than the limit of " + NESTING + ". Use fewer groups.");
    }
    addElements(1, at);
  }

  /** Counts elements of a file, or the copies that objects inherit. */
  public void addElements(int count, Position at) {
    elements += count;
    if (elements > ELEMENTS) {
      throw at.error(
          "The map has more than the limit of %d objects, properties and other elements. Split it."
              .formatted(ELEMENTS));
    }
  }
}
