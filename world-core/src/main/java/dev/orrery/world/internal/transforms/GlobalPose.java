package dev.orrery.world.internal.transforms;

import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Works out the local rotation or scale that gives an object a wanted one in the world. Each method
 * takes the parent's global matrix, which must be invertible, and writes into a copy of the local
 * transform.
 */
public final class GlobalPose {
  private GlobalPose() {}

  /** The rotation that {@link Affine#rotation} will then read from the global matrix. */
  public static Quaternionf rotation(float[] parent, Vector3fc scale, Quaternionfc wanted) {
    float[] axes = Affine.identityMatrix();
    float[] local = Affine.identityLocal();
    Affine.setRotation(local, 0, wanted.x(), wanted.y(), wanted.z(), wanted.w());
    Affine.composeAxes(local, 0, axes, -1, 0);
    float mirror =
        sign(Affine.determinant(parent, 0)) * sign(scale.x()) * sign(scale.y()) * sign(scale.z());
    double[] x = toParent(parent, axes[0], axes[1], axes[2], mirror * sign(scale.x()));
    double[] y = toParent(parent, axes[3], axes[4], axes[5], sign(scale.y()));
    return fromAxes(x, y);
  }

  /**
   * The rotation that points the object's -Z axis along a direction, with its Y axis as near to
   * {@code up} as can be.
   */
  public static Quaternionf lookAlong(
      float[] parent, Vector3fc scale, Vector3fc direction, Vector3fc up) {
    double[] z = toParent(parent, direction.x(), direction.y(), direction.z(), -sign(scale.z()));
    double[] x = cross(toParent(parent, up.x(), up.y(), up.z(), sign(scale.y())), z);
    if (dot(x, x) < 1e-12) {
      // Looking straight along up, any roll will do.
      x = cross(Math.abs(z[2]) < 0.9 ? new double[] {0, 0, -1} : new double[] {0, 1, 0}, z);
    }
    return fromAxes(x, cross(z, x));
  }

  /**
   * The local scale that makes the object's axes as long as wanted, and mirrors it if an odd number
   * of those is negative.
   */
  public static Vector3f scale(float[] parent, Quaternionfc rotation, Vector3fc wanted) {
    float[] local = Affine.identityLocal();
    Affine.setRotation(local, 0, rotation.x(), rotation.y(), rotation.z(), rotation.w());
    float[] both = Arrays.copyOf(parent, 2 * Affine.MATRIX);
    Affine.composeAxes(local, 0, both, 0, Affine.MATRIX);
    return new Vector3f(
        wanted.x() * sign(Affine.determinant(parent, 0)) / Affine.length(both, Affine.MATRIX),
        wanted.y() / Affine.length(both, Affine.MATRIX + 3),
        wanted.z() / Affine.length(both, Affine.MATRIX + 6));
  }

  /** An axis of a matrix at length 1, times a sign; or the zero vector if it has no length. */
  public static Vector3f axis(float[] m, int o, float sign, Vector3f dest) {
    float length = Affine.length(m, o);
    float factor = length == 0 ? 0 : sign / length;
    // Adding 0 turns -0 into 0.
    return dest.set(m[o] * factor + 0f, m[o + 1] * factor + 0f, m[o + 2] * factor + 0f);
  }

  /** A direction of the world in the parent's space, at length 1 and times a sign. */
  private static double[] toParent(float[] parent, double x, double y, double z, float sign) {
    double[] seen = {
      Affine.solve(parent, 0, 0, x, y, z),
      Affine.solve(parent, 0, 1, x, y, z),
      Affine.solve(parent, 0, 2, x, y, z)
    };
    double length = Math.sqrt(dot(seen, seen));
    Arrays.setAll(seen, i -> length == 0 ? 0 : seen[i] * sign / length);
    return seen;
  }

  private static Quaternionf fromAxes(double[] x, double[] y) {
    double[] z = cross(x, y);
    float[] axes = new float[Affine.MATRIX];
    for (int i = 0; i < 3; i++) {
      axes[i] = (float) x[i];
      axes[3 + i] = (float) y[i];
      axes[6 + i] = (float) z[i];
    }
    return Affine.rotation(axes, 0, new Quaternionf());
  }

  private static double[] cross(double[] a, double[] b) {
    return new double[] {
      a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    };
  }

  private static double dot(double[] a, double[] b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }

  private static float sign(double value) {
    return value < 0 ? -1 : 1;
  }
}
