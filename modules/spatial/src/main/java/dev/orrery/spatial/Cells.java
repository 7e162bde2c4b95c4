package dev.orrery.spatial;

import java.util.Arrays;

/**
 * Points, sorted by the cells of an endless grid with a counting sort.
 *
 * <p>A <i>strip</i> is a row of cells along x. Each strip starts at a slot given by a hash of its y
 * and z, and its cells follow one another from there, wrapping around. So a search reads one run of
 * memory a strip, and memory depends on the number of points, not on how far apart they are.
 */
final class Cells {
  // 2^32 divided by the golden ratio spreads neighbouring strips evenly over the slots. With the
  // factor for z, no two strips within MAX_SPAN cells of each other have the same hash.
  static final int HASH_Y = 0x9E3779B9;
  static final int HASH_Z = 0x6A09E667;
  static final int MAX_SPAN = 1024;

  /** A point is the bits of x, y and z, and the hash of its strip. */
  private static final int STRIDE = 4;

  private static final int MIN_SLOTS = 16;

  private final double cellsPerUnit;
  private final boolean flat;
  // Slot s holds the points from starts[s] up to starts[s + 1]. While sorting, the entries are
  // shifted up by one: see count and place.
  private int[] starts = {};
  private int[] points = {};
  private long[] ids = {};
  private int slots;
  private int shift;
  private int size;

  Cells(float cellSize, boolean flat) {
    this.cellsPerUnit = 1.0 / cellSize;
    this.flat = flat;
  }

  /** Forgets all points. The order of the next ones depends on them and on this number alone. */
  void beginCounting(int expected) {
    slots = Integer.highestOneBit(Math.max(MIN_SLOTS, expected) * 2 - 1);
    shift = Integer.numberOfLeadingZeros(slots - 1);
    if (isBadFit(starts.length, slots + 2)) {
      starts = new int[slots + 2];
    } else {
      Arrays.fill(starts, 0, slots + 2, 0);
    }
  }

  void count(float x, float y, float z) {
    starts[slot(strip(cell(y), cell(z)), cell(x)) + 2]++;
  }

  /** Makes room for the counted points, and returns their number. */
  int beginPlacing() {
    for (int slot = 2; slot < slots + 2; slot++) {
      starts[slot] += starts[slot - 1];
    }
    size = starts[slots + 1];
    if (isBadFit(ids.length, size)) {
      ids = new long[size + size / 8];
      points = new int[ids.length * STRIDE];
    }
    return size;
  }

  /** Takes each counted point again. A slot's entry moves from its start to its end meanwhile. */
  void place(long id, float x, float y, float z) {
    int strip = strip(cell(y), cell(z));
    int point = starts[slot(strip, cell(x)) + 1]++;
    ids[point] = id;
    points[point * STRIDE] = Float.floatToRawIntBits(x);
    points[point * STRIDE + 1] = Float.floatToRawIntBits(y);
    points[point * STRIDE + 2] = Float.floatToRawIntBits(z);
    points[point * STRIDE + 3] = strip;
  }

  long id(int point) {
    return ids[point];
  }

  float coordinate(int point, int axis) {
    return Float.intBitsToFloat(points[point * STRIDE + axis]);
  }

  double distanceSquared(int point, double x, double y, double z) {
    double dx = coordinate(point, 0) - x;
    double dy = coordinate(point, 1) - y;
    double dz = coordinate(point, 2) - z;
    return dx * dx + dy * dy + dz * dz;
  }

  /** Adds to a result, which knows its sphere, the points that are inside. */
  void search(Neighbours result) {
    // A little more than the radius, so that rounding never hides the cell of a point on the edge.
    double reach = result.radius * (1 + 1e-9);
    int firstX = cell(result.x - reach);
    int firstY = cell(result.y - reach);
    int firstZ = flat ? 0 : cell(result.z - reach);
    long spanX = cell(result.x + reach) + 1L - firstX;
    long spanY = cell(result.y + reach) + 1L - firstY;
    long spanZ = flat ? 1 : cell(result.z + reach) + 1L - firstZ;
    if (Math.max(spanX, Math.max(spanY, spanZ)) > MAX_SPAN || spanX * spanY * spanZ > slots) {
      scan(0, size, 0, 0, result);
      return;
    }
    for (int z = 0; z < (int) spanZ; z++) {
      for (int y = 0; y < (int) spanY; y++) {
        int strip = strip(firstY + y, firstZ + z);
        int first = slot(strip, firstX);
        int end = first + (int) spanX;
        scan(starts[first], starts[Math.min(end, slots)], strip, -1, result);
        if (end > slots) {
          scan(0, starts[end - slots], strip, -1, result);
        }
      }
    }
  }

  /**
   * Tests a run of points. Strips share slots, so without the test of the strip a search could find
   * a point twice. A mask of 0 accepts every strip.
   */
  private void scan(int from, int to, int strip, int stripMask, Neighbours result) {
    int[] found = result.roomFor(to - from);
    int count = result.size;
    double limit = result.radius * result.radius;
    for (int point = from; point < to; point++) {
      if (((points[point * STRIDE + 3] ^ strip) & stripMask) == 0) {
        double spare = limit - distanceSquared(point, result.x, result.y, result.z);
        // Whether a point is inside cannot be predicted, so the sign bit replaces a branch.
        found[count] = point;
        count += (int) (~Double.doubleToRawLongBits(spare) >>> 63);
      }
    }
    result.size = count;
  }

  /** Coordinates beyond the range of an int share the outermost cells. */
  private int cell(double coordinate) {
    return (int) Math.floor(coordinate * cellsPerUnit);
  }

  static int strip(int cellY, int cellZ) {
    return cellY * HASH_Y + cellZ * HASH_Z;
  }

  private int slot(int strip, int cellX) {
    return ((strip >>> shift) + cellX) & (slots - 1);
  }

  private static boolean isBadFit(int capacity, int needed) {
    return capacity < needed || capacity / 4 > needed + MIN_SLOTS;
  }
}
