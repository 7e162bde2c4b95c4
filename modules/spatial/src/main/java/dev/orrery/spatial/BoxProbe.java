package dev.orrery.spatial;

import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Tests against a box along the world's axes. */
final class BoxProbe extends Probe {
  private final Vector3d offset = new Vector3d();
  private final Vector3d half = new Vector3d();

  BoxProbe set(Vector3fc min, Vector3fc max) {
    if (!(min.x() <= max.x() && min.y() <= max.y() && min.z() <= max.z())) {
      throw new IllegalArgumentException(
          ("A search's box must have min <= max on each axis, but goes from (%s, %s, %s) to"
                  + " (%s, %s, %s). Pass the lower corner first.")
              .formatted(min.x(), min.y(), min.z(), max.x(), max.y(), max.z()));
    }
    minX = min.x();
    minY = min.y();
    minZ = min.z();
    maxX = max.x();
    maxY = max.y();
    maxZ = max.z();
    boolean finite = min.isFinite() && max.isFinite();
    centerX = finite ? ((double) minX + maxX) / 2 : 0;
    centerY = finite ? ((double) minY + maxY) / 2 : 0;
    centerZ = finite ? ((double) minZ + maxZ) / 2 : 0;
    outerRadius =
        finite ? length(maxX - centerX, maxY - centerY, maxZ - centerZ) : Double.POSITIVE_INFINITY;
    return this;
  }

  @Override
  boolean isBoxLike() {
    return true;
  }

  @Override
  double toNode(Node node) {
    return 0;
  }

  @Override
  double toSphere(double x, double y, double z, double radius) {
    return length(gap(x, minX, maxX), gap(y, minY, maxY), gap(z, minZ, maxZ)) <= radius ? 0 : MISS;
  }

  /** Two boxes are apart if a face of either, or an edge of each, gives a direction with a gap. */
  @Override
  double toBox(OrientedBox box) {
    // Only the part near the other box matters, and that part is finite.
    double near = 2 * box.radius();
    cut(0, minX - box.center.x, maxX - box.center.x, near);
    cut(1, minY - box.center.y, maxY - box.center.y, near);
    cut(2, minZ - box.center.z, maxZ - box.center.z, near);
    if (separates(box, 1, 0, 0) || separates(box, 0, 1, 0) || separates(box, 0, 0, 1)) {
      return MISS;
    }
    for (Vector3d axis : box.axes) {
      if (separates(box, axis.x, axis.y, axis.z)
          || separates(box, 0, -axis.z, axis.y)
          || separates(box, axis.z, 0, -axis.x)
          || separates(box, -axis.y, axis.x, 0)) {
        return MISS;
      }
    }
    return 0;
  }

  private void cut(int axis, double min, double max, double near) {
    double from = Math.max(min, -near);
    double to = Math.min(max, near);
    offset.setComponent(axis, (from + to) / 2);
    half.setComponent(axis, (to - from) / 2);
  }

  private boolean separates(OrientedBox box, double x, double y, double z) {
    double own = half.x * Math.abs(x) + half.y * Math.abs(y) + half.z * Math.abs(z);
    return Math.abs(offset.dot(x, y, z)) > own + box.extentAlong(x, y, z);
  }
}
