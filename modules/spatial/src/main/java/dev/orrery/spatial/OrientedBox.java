package dev.orrery.spatial;

import org.joml.Matrix4fc;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** A box in the world's space, turned any way. */
final class OrientedBox {
  final Vector3d center = new Vector3d();

  /** Of length 1, and at right angles. */
  final Vector3d[] axes = {new Vector3d(), new Vector3d(), new Vector3d()};

  final double[] half = new double[3];

  /** Becomes the smallest box with this rotation around a box that the matrix has transformed. */
  void fit(Vector3fc worldCenter, Vector3fc size, Matrix4fc m, Quaternionfc q) {
    center.set(worldCenter);
    double x = q.x();
    double y = q.y();
    double z = q.z();
    double w = q.w();
    double s = 2 / (x * x + y * y + z * z + w * w);
    axes[0].set(1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w));
    axes[1].set(s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w));
    axes[2].set(s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y));
    for (int i = 0; i < 3; i++) {
      Vector3d axis = axes[i];
      half[i] =
          (Math.abs(axis.dot(m.m00(), m.m01(), m.m02())) * size.x()
                  + Math.abs(axis.dot(m.m10(), m.m11(), m.m12())) * size.y()
                  + Math.abs(axis.dot(m.m20(), m.m21(), m.m22())) * size.z())
              / 2;
    }
  }

  /** The distance from the center to a corner. */
  double radius() {
    return Probe.length(half[0], half[1], half[2]);
  }

  /** Where a point lies along one of the box's axes. */
  double coordinate(int axis, double x, double y, double z) {
    return axes[axis].dot(x - center.x, y - center.y, z - center.z);
  }

  double distanceTo(double x, double y, double z) {
    return Probe.length(
        Probe.gap(coordinate(0, x, y, z), -half[0], half[0]),
        Probe.gap(coordinate(1, x, y, z), -half[1], half[1]),
        Probe.gap(coordinate(2, x, y, z), -half[2], half[2]));
  }

  /** Half the box's width in a direction, times that direction's length. */
  double extentAlong(double x, double y, double z) {
    return half[0] * Math.abs(axes[0].dot(x, y, z))
        + half[1] * Math.abs(axes[1].dot(x, y, z))
        + half[2] * Math.abs(axes[2].dot(x, y, z));
  }
}
