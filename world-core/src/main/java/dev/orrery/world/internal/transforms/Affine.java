package dev.orrery.world.internal.transforms;

import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Transform arithmetic on flat arrays. A local transform is ten floats: position, quaternion and
 * scale. A matrix is twelve: its three axes and its translation.
 *
 * <p>Only operations that Java defines exactly are used, so every JDK gives the same bits.
 */
public final class Affine {
  public static final int LOCAL = 10;
  public static final int ROTATION = 3;
  public static final int SCALE = 7;
  public static final int MATRIX = 12;
  public static final int TRANSLATION = 9;

  private Affine() {}

  public static float[] identityLocal() {
    return new float[] {0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
  }

  public static float[] identityMatrix() {
    return new float[] {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};
  }

  /** Resets a local transform and a matrix. Plain stores cost less than two calls to arraycopy. */
  static void setIdentity(float[] local, int l, float[] m, int o) {
    setAxis(local, l, 0, 0, 0);
    setAxis(local, l + ROTATION, 0, 0, 0);
    local[l + ROTATION + 3] = 1;
    setAxis(local, l + SCALE, 1, 1, 1);
    setAxis(m, o, 1, 0, 0);
    setAxis(m, o + 3, 0, 1, 0);
    setAxis(m, o + 6, 0, 0, 1);
    setAxis(m, o + TRANSLATION, 0, 0, 0);
  }

  /**
   * Writes the axes of a local transform, times the matrix at {@code p} unless that is negative.
   */
  static void composeAxes(float[] local, int l, float[] m, int p, int o) {
    float x = local[l + 3];
    float y = local[l + 4];
    float z = local[l + 5];
    float w = local[l + 6];
    float sx = local[l + 7];
    float sy = local[l + 8];
    float sz = local[l + 9];
    float x2 = x + x;
    float y2 = y + y;
    float z2 = z + z;
    float a0 = (1 - y * y2 - z * z2) * sx;
    float a1 = (x * y2 + w * z2) * sx;
    float a2 = (x * z2 - w * y2) * sx;
    float b0 = (x * y2 - w * z2) * sy;
    float b1 = (1 - x * x2 - z * z2) * sy;
    float b2 = (y * z2 + w * x2) * sy;
    float c0 = (x * z2 + w * y2) * sz;
    float c1 = (y * z2 - w * x2) * sz;
    float c2 = (1 - x * x2 - y * y2) * sz;
    if (p < 0) {
      setAxis(m, o, a0, a1, a2);
      setAxis(m, o + 3, b0, b1, b2);
      setAxis(m, o + 6, c0, c1, c2);
      return;
    }
    for (int row = 0; row < 3; row++) {
      float u = m[p + row];
      float v = m[p + row + 3];
      float n = m[p + row + 6];
      m[o + row] = u * a0 + v * a1 + n * a2;
      m[o + row + 3] = u * b0 + v * b1 + n * b2;
      m[o + row + 6] = u * c0 + v * c1 + n * c2;
    }
  }

  /** Like {@link #composeAxes}, for the rest of the matrix. */
  static void composeTranslation(float[] local, int l, float[] m, int p, int o) {
    float x = local[l];
    float y = local[l + 1];
    float z = local[l + 2];
    if (p < 0) {
      setAxis(m, o + TRANSLATION, x, y, z);
      return;
    }
    setAxis(
        m,
        o + TRANSLATION,
        m[p] * x + m[p + 3] * y + m[p + 6] * z + m[p + 9],
        m[p + 1] * x + m[p + 4] * y + m[p + 7] * z + m[p + 10],
        m[p + 2] * x + m[p + 5] * y + m[p + 8] * z + m[p + 11]);
  }

  private static void setAxis(float[] m, int o, float x, float y, float z) {
    m[o] = x;
    m[o + 1] = y;
    m[o + 2] = z;
  }

  public static Matrix4f toMatrix(float[] m, int o, Matrix4f dest) {
    return dest.set(
        m[o], m[o + 1], m[o + 2], 0, m[o + 3], m[o + 4], m[o + 5], 0, m[o + 6], m[o + 7], m[o + 8],
        0, m[o + 9], m[o + 10], m[o + 11], 1);
  }

  public static double determinant(float[] m, int o) {
    return triple(m, o, o + 3, m[o + 6], m[o + 7], m[o + 8]);
  }

  public static boolean isInvertible(float[] m, int o) {
    double determinant = determinant(m, o);
    return determinant != 0 && Double.isFinite(determinant);
  }

  /** The cross product of the axes at {@code a} and {@code b}, dotted with a vector. */
  private static double triple(float[] m, int a, int b, double x, double y, double z) {
    return ((double) m[a + 1] * m[b + 2] - (double) m[a + 2] * m[b + 1]) * x
        + ((double) m[a + 2] * m[b] - (double) m[a] * m[b + 2]) * y
        + ((double) m[a] * m[b + 1] - (double) m[a + 1] * m[b]) * z;
  }

  /** One coordinate of a direction, seen from the space of an invertible matrix. */
  public static float solve(float[] m, int o, int axis, double x, double y, double z) {
    int a = o + (axis + 1) % 3 * 3;
    int b = o + (axis + 2) % 3 * 3;
    return (float) (triple(m, a, b, x, y, z) / determinant(m, o));
  }

  /** The matrix at {@code o} as seen from the invertible one at {@code p}. */
  public static float[] relative(float[] m, int o, int p) {
    float[] result = new float[MATRIX];
    for (int column = 0; column < MATRIX; column += 3) {
      boolean point = column == TRANSLATION;
      double x = m[o + column] - (point ? (double) m[p + 9] : 0);
      double y = m[o + column + 1] - (point ? (double) m[p + 10] : 0);
      double z = m[o + column + 2] - (point ? (double) m[p + 11] : 0);
      for (int axis = 0; axis < 3; axis++) {
        result[column + axis] = solve(m, p, axis, x, y, z);
      }
    }
    return result;
  }

  public static float length(float[] m, int o) {
    double x = m[o];
    double y = m[o + 1];
    double z = m[o + 2];
    return (float) Math.sqrt(x * x + y * y + z * z);
  }

  /** The scale of a matrix. A mirror shows as a negative x. */
  public static Vector3f scale(float[] m, int o, Vector3f dest) {
    float x = length(m, o);
    return dest.set(determinant(m, o) < 0 ? -x : x, length(m, o + 3), length(m, o + 6));
  }

  /** The rotation that goes with {@link #scale}, without any shear. */
  public static Quaternionf rotation(float[] m, int o, Quaternionf dest) {
    return rotation(m, o, determinant(m, o) < 0 ? -1 : 1, 1, dest);
  }

  private static Quaternionf rotation(
      float[] m, int o, float signX, float signY, Quaternionf dest) {
    float perX = signX / length(m, o);
    float ax = m[o] * perX;
    float ay = m[o + 1] * perX;
    float az = m[o + 2] * perX;
    float along = ax * m[o + 3] + ay * m[o + 4] + az * m[o + 5];
    float bx = m[o + 3] - along * ax;
    float by = m[o + 4] - along * ay;
    float bz = m[o + 5] - along * az;
    float perY = signY / (float) Math.sqrt(bx * bx + by * by + bz * bz);
    if (!Float.isFinite(perX) || !Float.isFinite(perY)) {
      return dest.identity();
    }
    return fromAxes(ax, ay, az, bx * perY, by * perY, bz * perY, dest);
  }

  private static Quaternionf fromAxes(
      float ax, float ay, float az, float bx, float by, float bz, Quaternionf dest) {
    float cx = ay * bz - az * by;
    float cy = az * bx - ax * bz;
    float cz = ax * by - ay * bx;
    // Each form is the quaternion times one of its own parts; the largest part is the most exact.
    if (ax + by + cz > 0) {
      dest.set(bz - cy, cx - az, ay - bx, 1 + ax + by + cz);
    } else if (ax >= by && ax >= cz) {
      dest.set(1 + ax - by - cz, ay + bx, cx + az, bz - cy);
    } else if (by >= cz) {
      dest.set(ay + bx, 1 + by - ax - cz, bz + cy, cx - az);
    } else {
      dest.set(cx + az, bz + cy, 1 + cz - ax - by, ay - bx);
    }
    float norm =
        (float) Math.sqrt(dest.x * dest.x + dest.y * dest.y + dest.z * dest.z + dest.w * dest.w);
    return dest.set(dest.x / norm, dest.y / norm, dest.z / norm, dest.w / norm);
  }

  /** Overwrites a local transform with a matrix, keeping its mirrored axes where it can. */
  public static void decompose(float[] m, float[] local, int l) {
    float signY = local[l + SCALE + 1] < 0 ? -1 : 1;
    float signZ = local[l + SCALE + 2] < 0 ? -1 : 1;
    float signX = (determinant(m, 0) < 0 ? -1 : 1) * signY * signZ;
    System.arraycopy(m, TRANSLATION, local, l, 3);
    if (length(m, 0) > 0 && length(m, 3) > 0) {
      Quaternionf rotation = rotation(m, 0, signX, signY, new Quaternionf());
      setRotation(local, l, rotation.x, rotation.y, rotation.z, rotation.w);
    }
    local[l + SCALE] = signX * length(m, 0);
    local[l + SCALE + 1] = signY * length(m, 3);
    local[l + SCALE + 2] = signZ * length(m, 6);
  }

  /** Stores a quaternion: bit for bit if it is of unit length, so that saved values come back. */
  public static void setRotation(float[] local, int l, float x, float y, float z, float w) {
    float squared = x * x + y * y + z * z + w * w;
    float factor = Math.abs(squared - 1) > 2e-6f ? (float) (1 / Math.sqrt(squared)) : 1;
    local[l + ROTATION] = x * factor;
    local[l + ROTATION + 1] = y * factor;
    local[l + ROTATION + 2] = z * factor;
    local[l + ROTATION + 3] = w * factor;
  }

  /** Turns a local transform about its own axes. */
  public static void rotate(float[] local, int l, float x, float y, float z, float w) {
    float qx = local[l + ROTATION];
    float qy = local[l + ROTATION + 1];
    float qz = local[l + ROTATION + 2];
    float qw = local[l + ROTATION + 3];
    setRotation(
        local,
        l,
        qw * x + qx * w + qy * z - qz * y,
        qw * y - qx * z + qy * w + qz * x,
        qw * z + qx * y - qy * x + qz * w,
        qw * w - qx * x - qy * y - qz * z);
  }
}
