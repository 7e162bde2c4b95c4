package dev.orrery.physics.internal.geometry;

import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import java.nio.DoubleBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.joml.Matrix3x2d;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Copies between an object's transform, which is 3D and made of floats, and the pose of its body.
 *
 * <p>The transform is split into the pose and the <em>form</em>: the scale, mirror and tilt that
 * are left over. Both are kept as physics last left them, since floats would lose slow motion.
 * While the transform is still the one that physics wrote, these exact values are used in its
 * place.
 */
public final class ObjectPose {
  /** How many numbers {@link #save} writes, beside one id. */
  public static final int SAVED_NUMBERS = 10;

  private static final double SAME_FORM = 1e-5;

  private final GameObject object;
  private final Pose pose = new Pose();
  private final Pose keptPose = new Pose();

  // Where the object's x, y and z axes lie in the body's space, as x, y pairs.
  private final double[] form = new double[6];
  private final double[] keptForm = new double[6];

  private long fingerprint;
  private long keptFingerprint;
  private boolean finite;

  public ObjectPose(GameObject object) {
    this.object = object;
  }

  /** The pose, which the engine moves in place. */
  public Pose pose() {
    return pose;
  }

  /** The fingerprint of the transform that was last read or written. */
  public long fingerprint() {
    return fingerprint;
  }

  /** Whether the transform that was last read is finite. If not, the pose is the kept one. */
  public boolean isFinite() {
    return finite;
  }

  /** Whether the transform is the one that was last read or written. */
  public boolean isUpToDate(Matrix4f scratch) {
    return fingerprintOf(object.transform().globalMatrix(scratch)) == fingerprint;
  }

  /** Takes the pose from the transform. */
  public void read(Matrix4f scratch) {
    Matrix4f m = object.transform().globalMatrix(scratch);
    fingerprint = fingerprintOf(m);
    finite =
        Double.isFinite(
            (double) m.m00() + m.m01() + m.m10() + m.m11() + m.m20() + m.m21() + m.m30() + m.m31());
    if (fingerprint == keptFingerprint || !finite) {
      pose.place(keptPose);
      System.arraycopy(keptForm, 0, form, 0, form.length);
      return;
    }
    double cos = headingX(m);
    double sin = headingY(m);
    double length = Math.sqrt(cos * cos + sin * sin);
    pose.place(m.m30(), m.m31(), length == 0 ? 1 : cos / length, length == 0 ? 0 : sin / length);
    double size = 0;
    double change = 0;
    for (int axis = 0; axis < 3; axis++) {
      form[2 * axis] = pose.cos() * m.get(axis, 0) + pose.sin() * m.get(axis, 1);
      form[2 * axis + 1] = pose.cos() * m.get(axis, 1) - pose.sin() * m.get(axis, 0);
    }
    for (int i = 0; i < form.length; i++) {
      size += Math.abs(form[i]);
      change += Math.abs(form[i] - keptForm[i]);
    }
    if (change <= SAME_FORM * size) {
      // It differs only by the rounding that turning brings, so the shapes need not be made again.
      System.arraycopy(keptForm, 0, form, 0, form.length);
    }
  }

  /** Keeps the pose that was last read, and returns whether it is a new one. */
  public boolean keep() {
    if (fingerprint == keptFingerprint || !finite) {
      return false;
    }
    keptFingerprint = fingerprint;
    keptPose.place(pose);
    System.arraycopy(form, 0, keptForm, 0, form.length);
    return true;
  }

  /**
   * Whether the object's global position can be set. It cannot under a parent with a scale of zero.
   */
  public boolean isWritable(Matrix4f scratch) {
    GameObject parent = object.parent();
    if (parent == null) {
      return true;
    }
    Matrix4f space = parent.transform().globalMatrix(scratch);
    return isTilted(space) || hasPlane(space);
  }

  /** Moves the object to the pose. It keeps its z, its scale, and its turn about X and Y. */
  public void write(Matrix4f scratch) {
    Transform transform = object.transform();
    Matrix4f m = transform.globalMatrix(scratch);
    double headingX = headingX(m);
    double headingY = headingY(m);
    boolean turned =
        pose.cos() != keptPose.cos()
            || pose.sin() != keptPose.sin()
            || fingerprintOf(m) != keptFingerprint;
    GameObject parent = object.parent();
    Matrix4f space = parent == null ? scratch.identity() : parent.transform().globalMatrix(scratch);
    if (isTilted(space)) {
      transform.setGlobalPosition((float) pose.x(), (float) pose.y());
      if (turned) {
        Vector3f axis = new Vector3f(space.m02(), space.m12(), space.m22());
        turn(
            axis.normalize(Math.signum(space.determinant3x3())),
            headingX,
            headingY,
            pose.cos(),
            pose.sin());
      }
    } else if (hasPlane(space)) {
      double x = pose.x() - space.m30() - (double) space.m20() * transform.z();
      double y = pose.y() - space.m31() - (double) space.m21() * transform.z();
      transform.setPosition((float) solveX(space, x, y), (float) solveY(space, x, y));
      if (turned) {
        turn(
            new Vector3f(0, 0, 1),
            solveX(space, headingY, -headingX),
            solveY(space, headingY, -headingX),
            solveX(space, pose.sin(), -pose.cos()),
            solveY(space, pose.sin(), -pose.cos()));
      }
    }
    fingerprint = fingerprintOf(transform.globalMatrix(scratch));
    keptFingerprint = fingerprint;
    keptPose.place(pose);
  }

  /** The matrix from the space of this object, or of a descendant, to the body's. */
  public Matrix3x2d placementOf(GameObject part, Matrix3x2d dest) {
    if (part == object) {
      return dest.set(form[0], form[1], form[2], form[3], 0, 0);
    }
    // From local transforms, which do not pick up rounding as the body travels.
    Matrix4f m = new Matrix4f();
    Matrix4f link = new Matrix4f();
    for (GameObject at = part; at != object && at != null; at = at.parent()) {
      Transform local = at.transform();
      m.mulLocal(
          link.translationRotateScale(
              local.position(new Vector3f()),
              local.rotation(new Quaternionf()),
              local.scale(new Vector3f())));
    }
    return dest.set(
        formed(m, 0, 0),
        formed(m, 0, 1),
        formed(m, 1, 0),
        formed(m, 1, 1),
        formed(m, 3, 0),
        formed(m, 3, 1));
  }

  /** Forgets what it has kept, so that the next read uses only the transform. */
  public void reset() {
    keptFingerprint = 0;
    keptPose.identity();
    Arrays.fill(keptForm, 0);
  }

  public void save(LongBuffer ids, DoubleBuffer numbers) {
    ids.put(keptFingerprint);
    numbers.put(keptPose.x()).put(keptPose.y()).put(keptPose.cos()).put(keptPose.sin());
    numbers.put(keptForm);
  }

  public void load(LongBuffer ids, DoubleBuffer numbers) {
    keptFingerprint = ids.get();
    keptPose.place(numbers.get(), numbers.get(), numbers.get(), numbers.get());
    numbers.get(keptForm);
  }

  private double formed(Matrix4f m, int column, int row) {
    return form[row] * m.get(column, 0)
        + form[2 + row] * m.get(column, 1)
        + form[4 + row] * m.get(column, 2);
  }

  /**
   * Turns the object about an axis of its parent's space, by the angle from one vector to another.
   */
  private void turn(Vector3f axis, double fromX, double fromY, double toX, double toY) {
    double cos = fromX * toX + fromY * toY;
    double sin = fromX * toY - fromY * toX;
    double length = Math.sqrt(cos * cos + sin * sin);
    if (sin == 0 && cos >= 0) {
      return;
    }
    // Two ways to half the angle, each exact where the other is not. The transform normalizes it.
    float halfSin = (float) ((cos >= 0 ? sin : length - cos) / length);
    float halfCos = (float) ((cos >= 0 ? length + cos : sin) / length);
    Transform transform = object.transform();
    transform.setRotation(
        transform
            .rotation(new Quaternionf())
            .premul(axis.x * halfSin, axis.y * halfSin, axis.z * halfSin, halfCos));
  }

  // The body's x axis is a quarter turn from the object's y axis, so that a body which is mirrored
  // to face left keeps its angle. Only an object with no y axis in the plane uses its x axis.

  private static double headingX(Matrix4f m) {
    return hasYAxis(m) ? m.m11() : m.m00();
  }

  private static double headingY(Matrix4f m) {
    return hasYAxis(m) ? 0.0 - m.m10() : m.m01();
  }

  private static boolean hasYAxis(Matrix4f m) {
    return Math.abs(m.m10()) + Math.abs(m.m11()) > 1e-4 * (Math.abs(m.m00()) + Math.abs(m.m01()));
  }

  /** Whether a space's XY plane leaves the world's, and its z axis can make up for that. */
  private static boolean isTilted(Matrix4f m) {
    float inPlane = Math.abs(m.m00()) + Math.abs(m.m01()) + Math.abs(m.m10()) + Math.abs(m.m11());
    if (Math.abs(m.m02()) + Math.abs(m.m12()) <= 1e-5 * inPlane) {
      return false;
    }
    Vector3f scale = m.getScale(new Vector3f());
    return Math.abs(m.determinant3x3()) > 1e-5 * scale.x * scale.y * scale.z;
  }

  private static boolean hasPlane(Matrix4f m) {
    return Math.abs(planeDeterminant(m)) > 1e-18;
  }

  private static double planeDeterminant(Matrix4f m) {
    return (double) m.m00() * m.m11() - (double) m.m01() * m.m10();
  }

  private static double solveX(Matrix4f m, double x, double y) {
    return (x * m.m11() - y * m.m10()) / planeDeterminant(m);
  }

  private static double solveY(Matrix4f m, double x, double y) {
    return (y * m.m00() - x * m.m01()) / planeDeterminant(m);
  }

  private static long fingerprintOf(Matrix4f m) {
    long hash = Fingerprint.addPoint(Fingerprint.EMPTY, m.m00(), m.m01());
    hash = Fingerprint.addPoint(hash, m.m10(), m.m11());
    hash = Fingerprint.addPoint(hash, m.m20(), m.m21());
    return Fingerprint.addPoint(hash, m.m30(), m.m31());
  }
}
