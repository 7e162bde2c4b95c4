package dev.orrery.spatial;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A branch or a leaf of the {@link Tree}. One class is both, so that a search makes no virtual call
 * or cast on its way down.
 */
final class Node {
  // A row is a sphere (x, y, z, radius) and two longs of metadata (the owner's id; the categories,
  // with the
  // sign set for a box). They are copied here so that a search need not visit components all over
  // the heap, whose cache misses would make it slower in a larger world.
  private static final int SPHERE = 4;
  private static final int METADATA = 2;

  /**
   * A leaf that outgrows this many rows gets room for a full leaf, so that it never grows again.
   */
  private static final int FIRST_CAPACITY = 8;

  private static final float[] NO_SPHERES = {};
  private static final long[] NO_METADATA = {};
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
  int rank;

  @Nullable Node parent;
  private @Nullable Node low;
  private @Nullable Node high;
  private float[] spheres = NO_SPHERES;
  private long[] metadata = NO_METADATA;
  private @Nullable Bounds[] bounds = NO_BOUNDS;

  // Some sphere that belongs here, and in a branch on the low side.
  private float keyX;
  private float keyY;
  private float keyZ;
  private float keyRadius;

  /** Makes a new node, or one without rows or children, an empty leaf. */
  Node asLeaf(float x, float y, float z, float radius) {
    rank = Bits.SAME;
    setKey(x, y, z, radius);
    refit();
    return this;
  }

  Node asBranch(Node newLow, Node newHigh, int newRank) {
    setKey(newLow.keyX, newLow.keyY, newLow.keyZ, newLow.keyRadius);
    rank = newRank;
    low = newLow;
    high = newHigh;
    refit();
    return this;
  }

  /** Clears everything but the arrays. */
  void empty() {
    Arrays.fill(bounds, 0, count, null);
    count = 0;
    parent = null;
    low = null;
    high = null;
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
    setKey(x(row), y(row), z(row), radius(row));
  }

  private void setKey(float x, float y, float z, float radius) {
    keyX = x;
    keyY = y;
    keyZ = z;
    keyRadius = radius;
  }

  float x(int row) {
    return spheres[row * SPHERE];
  }

  float y(int row) {
    return spheres[row * SPHERE + 1];
  }

  float z(int row) {
    return spheres[row * SPHERE + 2];
  }

  float radius(int row) {
    return spheres[row * SPHERE + 3];
  }

  long owner(int row) {
    return metadata[row * METADATA];
  }

  int categories(int row) {
    return (int) metadata[row * METADATA + 1];
  }

  boolean isBox(int row) {
    return metadata[row * METADATA + 1] < 0;
  }

  Bounds bounds(int row) {
    return Objects.requireNonNull(bounds[row]);
  }

  /** Fills in the row that the bounds have in this leaf. */
  void write(Bounds of, float x, float y, float z, float radius) {
    int at = of.row * SPHERE;
    spheres[at] = x;
    spheres[at + 1] = y;
    spheres[at + 2] = z;
    spheres[at + 3] = radius;
    metadata[of.row * METADATA] = of.owner().id();
    metadata[of.row * METADATA + 1] =
        Integer.toUnsignedLong(of.categories()) | (of.worldBox == null ? 0 : Long.MIN_VALUE);
    enclose(of.row);
  }

  void append(Bounds added, float x, float y, float z, float radius) {
    extend(added);
    write(added, x, y, z, radius);
  }

  void copy(Node from, int row) {
    extend(from.bounds(row));
    copyRow(from, row, count - 1);
    enclose(count - 1);
  }

  void delete(Bounds removed) {
    close(removed.row);
    removed.leaf = null;
  }

  /** Moves the last row into this one's place. */
  void close(int row) {
    if (row != --count) {
      copyRow(this, count, row);
      bounds[row] = bounds[count];
      bounds(row).row = row;
    }
    bounds[count] = null;
    // Only a pile of equal spheres makes a leaf this large. Give the room back as it goes.
    if (bounds.length > 4 * Math.max(count, Tree.LEAF_SIZE)) {
      resize(bounds.length / 2);
    }
  }

  private void extend(Bounds added) {
    if (count == bounds.length) {
      resize(count == 0 ? FIRST_CAPACITY : Math.max(Tree.LEAF_SIZE + 1, count + count / 2));
    }
    added.leaf = this;
    added.row = count;
    bounds[count++] = added;
  }

  private void resize(int capacity) {
    spheres = Arrays.copyOf(spheres, capacity * SPHERE);
    metadata = Arrays.copyOf(metadata, capacity * METADATA);
    bounds = Arrays.copyOf(bounds, capacity);
  }

  int capacity() {
    return bounds.length;
  }

  private void copyRow(Node from, int row, int to) {
    System.arraycopy(from.spheres, row * SPHERE, spheres, to * SPHERE, SPHERE);
    System.arraycopy(from.metadata, row * METADATA, metadata, to * METADATA, METADATA);
  }

  /** Grows this leaf's box, and those above it, to enclose a row. */
  private void enclose(int row) {
    float radius = radius(row);
    // A small move usually stays well inside.
    if (x(row) - radius > minX
        && x(row) + radius < maxX
        && y(row) - radius > minY
        && y(row) + radius < maxY
        && z(row) - radius > minZ
        && z(row) + radius < maxZ
        && (categories(row) & ~categories) == 0) {
      return;
    }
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

  /** Makes the box as small as it can be, and returns whether that changed it. */
  boolean refit() {
    if (!isLeaf()) {
      Node a = low();
      Node b = high();
      return set(
          min(a.minX, b.minX),
          min(a.minY, b.minY),
          min(a.minZ, b.minZ),
          max(a.maxX, b.maxX),
          max(a.maxY, b.maxY),
          max(a.maxZ, b.maxZ),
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
      x0 = min(x0, x(row) - radius);
      y0 = min(y0, y(row) - radius);
      z0 = min(z0, z(row) - radius);
      x1 = max(x1, x(row) + radius);
      y1 = max(y1, y(row) + radius);
      z1 = max(z1, z(row) + radius);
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
        min(minX, x0),
        min(minY, y0),
        min(minZ, z0),
        max(maxX, x1),
        max(maxY, y1),
        max(maxZ, z1),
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
  private static float min(float a, float b) {
    return a < b ? a : b;
  }

  private static float max(float a, float b) {
    return a > b ? a : b;
  }
}
