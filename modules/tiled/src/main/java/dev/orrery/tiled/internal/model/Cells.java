package dev.orrery.tiled.internal.model;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;

/** The cells of a layer that are not empty, sorted by the rows and columns of its {@link Grid}. */
public final class Cells {
  /** Takes one cell, with the index of its tile in {@link #tiles}. */
  public interface Visitor {
    void visit(int column, int row, int tile);
  }

  /** Collects cells in any order. */
  public static final class Builder {
    private final Int2ObjectMap<LongArrayList> rows = new Int2ObjectOpenHashMap<>();

    public void add(int column, int row, int tile) {
      rows.computeIfAbsent(row, key -> new LongArrayList(4)).add(pack(column, tile));
    }

    public Cells build(List<FlippedTile> tiles) {
      int[] numbers = rows.keySet().toIntArray();
      Arrays.sort(numbers);
      long[][] cells = new long[numbers.length][];
      for (int i = 0; i < numbers.length; i++) {
        cells[i] = rows.remove(numbers[i]).toLongArray();
        Arrays.sort(cells[i]);
      }
      return new Cells(List.copyOf(tiles), numbers, cells);
    }
  }

  private final List<FlippedTile> tiles;
  private final int[] rowNumbers;

  /** For each row its cells, with the column in the upper half and the tile in the lower. */
  private final long[][] rows;

  private Cells(List<FlippedTile> tiles, int[] rowNumbers, long[][] rows) {
    this.tiles = tiles;
    this.rowNumbers = rowNumbers;
    this.rows = rows;
  }

  /** Returns the different tiles that the cells have. */
  public List<FlippedTile> tiles() {
    return tiles;
  }

  /** Visits every cell, from the top left. */
  public void visitAll(Visitor visitor) {
    double far = Integer.MAX_VALUE;
    visit(new Box(-far, -far, far, far), 1, false, false, visitor);
  }

  /**
   * Visits the cells in a range of columns and rows, a row at a time.
   *
   * @param stride only columns and rows that are multiples of this are visited
   * @return how many rows and cells it looked at
   */
  public long visit(Box range, int stride, boolean leftward, boolean upward, Visitor visitor) {
    int firstRow = from(Arrays.binarySearch(rowNumbers, (int) Math.ceil(range.top())));
    int endRow = from(Arrays.binarySearch(rowNumbers, (int) (Math.floor(range.bottom()) + 1)));
    long first = pack((int) Math.ceil(range.left()), 0);
    long last = pack((int) Math.floor(range.right()), Integer.MAX_VALUE);
    long work = 0;
    for (int i = firstRow; i < endRow; i++) {
      int index = upward ? firstRow + endRow - 1 - i : i;
      work++;
      if (rowNumbers[index] % stride != 0) {
        continue;
      }
      long[] row = rows[index];
      int start = from(Arrays.binarySearch(row, first));
      int end = from(Arrays.binarySearch(row, last));
      for (int j = start; j < end; j++) {
        long cell = row[leftward ? start + end - 1 - j : j];
        int column = (int) (cell >> 32);
        if (column % stride == 0) {
          visitor.visit(column, rowNumbers[index], (int) cell);
        }
        work++;
      }
    }
    return work;
  }

  private static long pack(int column, int tile) {
    return (long) column << 32 | tile;
  }

  /** Turns the result of a binary search into the first index that is not before the key. */
  private static int from(int found) {
    return found >= 0 ? found : -found - 1;
  }
}
