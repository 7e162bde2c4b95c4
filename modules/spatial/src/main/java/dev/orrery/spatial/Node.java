package dev.orrery.spatial;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A branch or a leaf of the {@link Tree}. One class is both, so that a search makes no virtual call
 * or cast on its way down.
 */
final class Node {
  // A row is x, y, z, radius and categories. They share an int array so that a leaf is one run of
  // memory.
  private static final int ROW = 5;
  private static final int[] NO_ROWS = {};
  private static final @Nullable Bounds[] NO_BOUNDS = {};

  float minX = Float.POSITIVE_INFINITY;
  float minY = Float.POSITIVE_INFINITY;
  float minZ = Float.POSITIVE_INFINITY;
  float maxX = Float.NEGATIVE_INFINITY;
  float maxY = Float.NEGATIVE_INFINITY;
  float maxZ = Float.NEGATIVE_INFINITY;

  /** At least the categories of everything below. */
  int categories;

  int count;

  /** The bit at which a branch divides; {@link Bits#SAME} for a leaf. */
  final int rank;

  @Nullable Node parent;
  private @Nullable Node low;
  private @Nullable Node high;
  private int[] rows = NO_ROWS;
  private @Nullable Bounds[] bounds = NO_BOUNDS;

  // Some sphere that belongs here, and in a branch on the low side.
  private float keyX;
  private float keyY;
  private float keyZ;
  private float keyRadius;

  private Node(int rank, float x, float y, float z, float radius) {
    this.rank = rank;
    keyX = x;
    keyY = y;
    keyZ = z;
    keyRadius = radius;
  }

  static Node leaf(float x, float y, float z, float radius) {
    return new Node(Bits.SAME, x, y, z, radius);
  }

  static Node branch(Node low, Node high, int rank) {
    Node branch = new Node(rank, low.keyX, low.keyY, low.keyZ, low.keyRadius);
    branch.low = low;
    branch.high = high;
    branch.refit();
    return branch;
  }

  boolean isLeaf() {
    return rank == Bits.SAME;
  }

  Node low() {
    return Objects.requireNonNull(low);
  }

  Node high() {
    return Objects.requireNonNull(high);
  }

  void replaceChild(Node old, Node next) {
    if (low == old) {
      low = next;
    } else {
      high = next;
    }
  }

  int rankAgainst(float x, float y, float z, float radius) {
    return Math.max(
        Math.max(Bits.rank(x, keyX, 0), Bits.rank(y, keyY, 1)),
        Math.max(Bits.rank(z, keyZ, 2), Bits.rank(radius, keyRadius, 3)));
  }

  int rankOf(int row) {
    return rankAgainst(x(row), y(row), z(row), radius(row));
  }

  /** Whether an insertion from the root would bring this sphere here. */
  boolean covers(float x, float y, float z, float radius) {
    return parent == null || rankAgainst(x, y, z, radius) < parent.rank;
  }

  void takeKeyOf(int row) {
    keyX = x(row);
    keyY = y(row);
    keyZ = z(row);
    keyRadius = radius(row);
  }

  float x(int row) {
    return Float.intBitsToFloat(rows[row * ROW]);
  }

  float y(int row) {
    return Float.intBitsToFloat(rows[row * ROW + 1]);
  }

  float z(int row) {
    return Float.intBitsToFloat(rows[row * ROW + 2]);
  }

  float radius(int row) {
    return Float.intBitsToFloat(rows[row * ROW + 3]);
  }

  int categories(int row) {
    return rows[row * ROW + 4];
  }

  Bounds bounds(int row) {
    return Objects.requireNonNull(bounds[row]);
  }

  void write(int row, float x, float y, float z, float radius, int mask) {
    int at = row * ROW;
    rows[at] = Float.floatToRawIntBits(x);
    rows[at + 1] = Float.floatToRawIntBits(y);
    rows[at + 2] = Float.floatToRawIntBits(z);
    rows[at + 3] = Float.floatToRawIntBits(radius);
    rows[at + 4] = mask;
  }

  void append(Bounds added, float x, float y, float z, float radius, int mask) {
    if (count == bounds.length) {
      int capacity = count + Math.max(8, count / 2);
      rows = Arrays.copyOf(rows, capacity * ROW);
      bounds = Arrays.copyOf(bounds, capacity);
    }
    bounds[count] = added;
    added.leaf = this;
    added.row = count;
    write(count, x, y, z, radius, mask);
    enclose(count++);
  }

  void copy(Node from, int row) {
    append(
        from.bounds(row),
        from.x(row),
        from.y(row),
        from.z(row),
        from.radius(row),
        from.categories(row));
  }

  void delete(Bounds removed) {
    close(removed.row);
    removed.leaf = null;
  }

  /** Moves the last row into this one's place. */
  void close(int row) {
    if (row != --count) {
      System.arraycopy(rows, count * ROW, rows, row * ROW, ROW);
      bounds[row] = bounds[count];
      bounds(row).row = row;
    }
    bounds[count] = null;
  }

  /** Grows this leaf's box, and those above it, to take in a row. */
  void enclose(int row) {
    float radius = radius(row);
    float x0 = Math.nextDown(x(row) - radius);
    float y0 = Math.nextDown(y(row) - radius);
    float z0 = Math.nextDown(z(row) - radius);
    float x1 = Math.nextUp(x(row) + radius);
    float y1 = Math.nextUp(y(row) + radius);
    float z1 = Math.nextUp(z(row) + radius);
    Node at = this;
    while (at != null && at.include(x0, y0, z0, x1, y1, z1, categories(row))) {
      at = at.parent;
    }
  }

  /** Makes the box as small as it can be, and says whether that changed it. */
  boolean refit() {
    if (!isLeaf()) {
      Node a = low();
      Node b = high();
      return set(
          less(a.minX, b.minX),
          less(a.minY, b.minY),
          less(a.minZ, b.minZ),
          more(a.maxX, b.maxX),
          more(a.maxY, b.maxY),
          more(a.maxZ, b.maxZ),
          a.categories | b.categories);
    }
    float x0 = Float.POSITIVE_INFINITY;
    float y0 = x0;
    float z0 = x0;
    float x1 = -x0;
    float y1 = x1;
    float z1 = x1;
    int mask = 0;
    for (int row = 0; row < count; row++) {
      float radius = radius(row);
      x0 = less(x0, x(row) - radius);
      y0 = less(y0, y(row) - radius);
      z0 = less(z0, z(row) - radius);
      x1 = more(x1, x(row) + radius);
      y1 = more(y1, y(row) + radius);
      z1 = more(z1, z(row) + radius);
      mask |= categories(row);
    }
    return set(
        Math.nextDown(x0),
        Math.nextDown(y0),
        Math.nextDown(z0),
        Math.nextUp(x1),
        Math.nextUp(y1),
        Math.nextUp(z1),
        mask);
  }

  private boolean include(float x0, float y0, float z0, float x1, float y1, float z1, int mask) {
    return set(
        less(minX, x0),
        less(minY, y0),
        less(minZ, z0),
        more(maxX, x1),
        more(maxY, y1),
        more(maxZ, z1),
        categories | mask);
  }

  private boolean set(float x0, float y0, float z0, float x1, float y1, float z1, int mask) {
    if (x0 == minX
        && y0 == minY
        && z0 == minZ
        && x1 == maxX
        && y1 == maxY
        && z1 == maxZ
        && mask == categories) {
      return false;
    }
    minX = x0;
    minY = y0;
    minZ = z0;
    maxX = x1;
    maxY = y1;
    maxZ = z1;
    categories = mask;
    return true;
  }

  // Math.min and max also order NaN and -0, which takes several instructions and is not needed.
  private static float less(float a, float b) {
    return a < b ? a : b;
  }

  private static float more(float a, float b) {
    return a > b ? a : b;
  }
}
