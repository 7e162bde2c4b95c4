package dev.orrery.spatial;

import java.util.Arrays;
import java.util.Objects;

/**
 * What a search of a {@link PointGrid} found. It is valid until the grid is refreshed, or the same
 * thread searches it again.
 *
 * <pre>{@code
 * Neighbours near = grid.sphere(x, y, 0, 5);
 * for (int i = 0; i < near.size(); i++) {
 *   pushX += x - near.x(i);
 * }
 * }</pre>
 *
 * <p>They are not sorted by distance, but equal worlds give them in the same order. Every method
 * with an index throws {@link IndexOutOfBoundsException} unless that is from 0 to {@code size() -
 * 1}.
 *
 * @since 1.1.0
 */
public final class Neighbours {
  // The sphere that was searched.
  double x;
  double y;
  double z;
  double radius;
  int size;

  private final Cells cells;
  private int[] found = new int[64];

  Neighbours(Cells cells) {
    this.cells = cells;
  }

  /** How many objects were found. */
  public int size() {
    return size;
  }

  /** The id of a neighbour. It may have been destroyed since the grid was refreshed. */
  public long id(int index) {
    return cells.id(point(index));
  }

  /** The x that a neighbour had when the grid was refreshed. */
  public float x(int index) {
    return cells.coordinate(point(index), 0);
  }

  /** The y that a neighbour had when the grid was refreshed. */
  public float y(int index) {
    return cells.coordinate(point(index), 1);
  }

  /** The z that a neighbour had when the grid was refreshed; 0 in a grid of two columns. */
  public float z(int index) {
    return cells.coordinate(point(index), 2);
  }

  /** How far a neighbour is from the search's center. */
  public float distance(int index) {
    return (float) StrictMath.sqrt(cells.distanceSquared(point(index), x, y, z));
  }

  Neighbours search(float centerX, float centerY, float centerZ, float newRadius) {
    x = centerX;
    y = centerY;
    z = centerZ;
    radius = newRadius;
    size = 0;
    cells.search(this);
    return this;
  }

  int[] roomFor(int more) {
    if (size + more > found.length) {
      found = Arrays.copyOf(found, Math.max(size + more, 2 * found.length));
    }
    return found;
  }

  private int point(int index) {
    return found[Objects.checkIndex(index, size)];
  }
}
