package dev.orrery.world;

import static dev.orrery.world.internal.transforms.Transforms.MATRIX_DIRTY;
import static dev.orrery.world.internal.transforms.Transforms.POSITION_DIRTY;

import dev.orrery.world.internal.transforms.Affine;
import dev.orrery.world.internal.transforms.GlobalPose;
import dev.orrery.world.internal.transforms.HalfAngle;
import dev.orrery.world.internal.transforms.Transforms;
import dev.orrery.world.internal.wiring.WorldParts;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An object's position, rotation and scale, relative to its parent. Angles are in radians.
 *
 * <pre>{@code
 * ship.transform().setPosition(100, 50).rotateZ(0.5f);
 * Vector3f muzzle = turret.transform().localToGlobal(new Vector3f(12, 0, 0));
 * }</pre>
 *
 * <p>The global transform is the product of the matrices from the root down. It is always up to
 * date when you read it, except in {@link Phase#ASYNC}, which sees it as it was when that phase
 * began. Getters for JOML types write into the destination that you pass and return it, so nothing
 * is allocated.
 *
 * <p>Reading or writing a transform throws {@link IllegalStateException} if its object is
 * destroyed. Writing also throws it if the world {@linkplain World cannot be changed now}, except
 * that an {@code ASYNC} batch may move its own objects.
 */
public final class Transform {
  private final GameObject owner;
  private final Transforms store;

  // Negative until the object is first moved or put in a tree, and once it is destroyed.
  int node;

  Transform(GameObject owner, int node) {
    this.owner = owner;
    this.store = owner.parts.transforms;
    this.node = node;
  }

  /** The local x. */
  public float x() {
    return local(0);
  }

  /** The local y. */
  public float y() {
    return local(1);
  }

  /** The local z. */
  public float z() {
    return local(2);
  }

  /** The local position. */
  public Vector3f position(Vector3f dest) {
    return dest.set(x(), y(), z());
  }

  /** Sets the local x and y, and keeps z. */
  public Transform setPosition(float x, float y) {
    float[] values = editPosition();
    int at = offset();
    values[at] = x;
    values[at + 1] = y;
    return this;
  }

  /** Sets the local position. */
  public Transform setPosition(float x, float y, float z) {
    return set(editPosition(), 0, x, y, z);
  }

  /** Sets the local position. */
  public Transform setPosition(Vector3fc position) {
    return setPosition(position.x(), position.y(), position.z());
  }

  /** Moves along the parent's x and y axes. */
  public Transform translate(float x, float y) {
    // Not by edit(): the JIT would inline the slow path that placing new objects takes there.
    if (!store.tryTranslate(node, x, y)) {
      float[] values = editSlowPath(POSITION_DIRTY);
      int at = offset();
      values[at] += x;
      values[at + 1] += y;
    }
    return this;
  }

  /** Moves along the parent's axes. */
  public Transform translate(float x, float y, float z) {
    float[] values =
        store.tryWrite(node, POSITION_DIRTY) ? store.locals() : editSlowPath(POSITION_DIRTY);
    int at = offset();
    values[at] += x;
    values[at + 1] += y;
    values[at + 2] += z;
    return this;
  }

  /** The local rotation. */
  public Quaternionf rotation(Quaternionf dest) {
    int at = Affine.ROTATION;
    return dest.set(local(at), local(at + 1), local(at + 2), local(at + 3));
  }

  /** The local angle about Z, from -π to π. */
  public float rotationZ() {
    double x = local(Affine.ROTATION);
    double y = local(Affine.ROTATION + 1);
    double z = local(Affine.ROTATION + 2);
    double w = local(Affine.ROTATION + 3);
    return (float) StrictMath.atan2(2 * (x * y + w * z), w * w + x * x - y * y - z * z);
  }

  /**
   * Sets the local rotation, normalized.
   *
   * @throws IllegalArgumentException if the quaternion has length 0
   */
  public Transform setRotation(Quaternionfc rotation) {
    checkRotation(rotation);
    Affine.setRotation(
        edit(MATRIX_DIRTY), offset(), rotation.x(), rotation.y(), rotation.z(), rotation.w());
    return this;
  }

  /** Sets the local rotation to an angle about Z. */
  public Transform setRotationZ(float angle) {
    Affine.setRotation(
        edit(MATRIX_DIRTY), offset(), 0, 0, HalfAngle.sine(angle), HalfAngle.cosine(angle));
    return this;
  }

  /**
   * Turns about the object's own axes.
   *
   * @throws IllegalArgumentException if the quaternion has length 0
   */
  public Transform rotate(Quaternionfc rotation) {
    checkRotation(rotation);
    Affine.rotate(
        edit(MATRIX_DIRTY), offset(), rotation.x(), rotation.y(), rotation.z(), rotation.w());
    return this;
  }

  /** Turns about the object's own X axis. */
  public Transform rotateX(float angle) {
    Affine.rotate(
        edit(MATRIX_DIRTY), offset(), HalfAngle.sine(angle), 0, 0, HalfAngle.cosine(angle));
    return this;
  }

  /** Turns about the object's own Y axis. */
  public Transform rotateY(float angle) {
    Affine.rotate(
        edit(MATRIX_DIRTY), offset(), 0, HalfAngle.sine(angle), 0, HalfAngle.cosine(angle));
    return this;
  }

  /** Turns about the object's own Z axis, anticlockwise when Y points up. */
  public Transform rotateZ(float angle) {
    Affine.rotate(
        edit(MATRIX_DIRTY), offset(), 0, 0, HalfAngle.sine(angle), HalfAngle.cosine(angle));
    return this;
  }

  /** The local scale. */
  public Vector3f scale(Vector3f dest) {
    return dest.set(local(Affine.SCALE), local(Affine.SCALE + 1), local(Affine.SCALE + 2));
  }

  /** Sets the same local scale on all three axes. */
  public Transform setScale(float scale) {
    return setScale(scale, scale, scale);
  }

  /** Sets the local x and y scale, and keeps z. A negative one mirrors. */
  public Transform setScale(float x, float y) {
    return setScale(x, y, local(Affine.SCALE + 2));
  }

  /** Sets the local scale. */
  public Transform setScale(float x, float y, float z) {
    return set(edit(MATRIX_DIRTY), Affine.SCALE, x, y, z);
  }

  /** Sets the local scale. */
  public Transform setScale(Vector3fc scale) {
    return setScale(scale.x(), scale.y(), scale.z());
  }

  /** The x in the world. */
  public float globalX() {
    return globals()[matrixOffset() + Affine.TRANSLATION];
  }

  /** The y in the world. */
  public float globalY() {
    return globals()[matrixOffset() + Affine.TRANSLATION + 1];
  }

  /**
   * The z in the world.
   *
   * @since 1.1.0
   */
  public float globalZ() {
    return globals()[matrixOffset() + Affine.TRANSLATION + 2];
  }

  /**
   * The direction in the world of the object's X axis, at length 1. A negative x scale reverses it.
   *
   * @since 1.1.0
   */
  public Vector3f right(Vector3f dest) {
    return GlobalPose.axis(globals(), matrixOffset(), 1, dest);
  }

  /**
   * Like {@link #right}, for the Y axis.
   *
   * @since 1.1.0
   */
  public Vector3f up(Vector3f dest) {
    return GlobalPose.axis(globals(), matrixOffset() + 3, 1, dest);
  }

  /**
   * Like {@link #right}, for the negative Z axis, as in JOML and OpenGL.
   *
   * @since 1.1.0
   */
  public Vector3f forward(Vector3f dest) {
    return GlobalPose.axis(globals(), matrixOffset() + 6, -1, dest);
  }

  /** The position in the world. */
  public Vector3f globalPosition(Vector3f dest) {
    float[] m = globals();
    int at = matrixOffset() + Affine.TRANSLATION;
    return dest.set(m[at], m[at + 1], m[at + 2]);
  }

  /** The rotation in the world, without any shear. */
  public Quaternionf globalRotation(Quaternionf dest) {
    return Affine.rotation(globals(), matrixOffset(), dest);
  }

  /** The direction of the object's X axis in the world's XY plane, from -π to π. */
  public float globalRotationZ() {
    float[] m = globals();
    return (float) StrictMath.atan2(m[matrixOffset() + 1], m[matrixOffset()]);
  }

  /** The scale in the world. A mirror shows as a negative x. */
  public Vector3f globalScale(Vector3f dest) {
    return Affine.scale(globals(), matrixOffset(), dest);
  }

  /** The matrix from this object's space to the world's. */
  public Matrix4f globalMatrix(Matrix4f dest) {
    return Affine.toMatrix(globals(), matrixOffset(), dest);
  }

  /**
   * Moves to an x and y in the world, and keeps the global z.
   *
   * @throws IllegalStateException if the parent's global scale is 0 or not finite
   */
  public Transform setGlobalPosition(float x, float y) {
    return setGlobalPosition(x, y, globalZ());
  }

  /**
   * Moves to a point in the world.
   *
   * @throws IllegalStateException if the parent's global scale is 0 or not finite
   */
  public Transform setGlobalPosition(float x, float y, float z) {
    GameObject parent = owner.parent();
    if (parent == null) {
      return setPosition(x, y, z);
    }
    Transform space = parent.transform();
    return setPosition(
        space.toLocal(0, x, y, z), space.toLocal(1, x, y, z), space.toLocal(2, x, y, z));
  }

  /**
   * Turns so that the object's X axis points this way in the world's XY plane.
   *
   * @throws IllegalStateException if the parent's global scale is 0 or not finite
   */
  public Transform setGlobalRotationZ(float angle) {
    double x = StrictMath.cos(angle) * Math.copySign(1, local(Affine.SCALE));
    double y = StrictMath.sin(angle) * Math.copySign(1, local(Affine.SCALE));
    GameObject parent = owner.parent();
    if (parent == null) {
      return setRotationZ(local(Affine.SCALE) < 0 ? (float) StrictMath.atan2(y, x) : angle);
    }
    float[] m = parent.transform().invertibleGlobals();
    int at = parent.transform().matrixOffset();
    return setRotationZ(
        (float) StrictMath.atan2(Affine.solve(m, at, 1, x, y, 0), Affine.solve(m, at, 0, x, y, 0)));
  }

  /**
   * Turns so that {@link #globalRotation} is this.
   *
   * @throws IllegalArgumentException if the quaternion has length 0
   * @throws IllegalStateException if the parent's global scale is 0 or not finite
   * @since 1.1.0
   */
  public Transform setGlobalRotation(Quaternionfc rotation) {
    checkRotation(rotation);
    return setRotation(GlobalPose.rotation(parentMatrix(), scale(new Vector3f()), rotation));
  }

  /**
   * Scales so that the object's axes have these lengths in the world. A negative one mirrors.
   *
   * @throws IllegalStateException if the parent's global scale is 0 or not finite
   * @since 1.1.0
   */
  public Transform setGlobalScale(Vector3fc scale) {
    return setScale(GlobalPose.scale(parentMatrix(), rotation(new Quaternionf()), scale));
  }

  /**
   * Turns so that {@link #forward} points at a place in the world, with {@link #up} as close as
   * possible to the given direction. At the object's own position it does nothing. In 2D, use
   * {@link #setGlobalRotationZ}.
   *
   * @throws IllegalStateException if the parent's global scale is 0 or not finite
   * @since 1.1.0
   */
  public Transform lookAt(Vector3fc target, Vector3fc up) {
    Vector3f direction = new Vector3f(target).sub(globalPosition(new Vector3f()));
    return direction.lengthSquared() == 0
        ? this
        : setRotation(GlobalPose.lookAlong(parentMatrix(), scale(new Vector3f()), direction, up));
  }

  private float[] parentMatrix() {
    GameObject parent = owner.parent();
    if (parent == null) {
      return store.identityMatrix();
    }
    Transform space = parent.transform();
    return Arrays.copyOfRange(
        space.invertibleGlobals(), space.matrixOffset(), space.matrixOffset() + Affine.MATRIX);
  }

  /** Converts a point from this object's space to world space, in place. */
  public Vector3f localToGlobal(Vector3f point) {
    float[] m = globals();
    int at = matrixOffset();
    return point.set(
        m[at] * point.x + m[at + 3] * point.y + m[at + 6] * point.z + m[at + 9],
        m[at + 1] * point.x + m[at + 4] * point.y + m[at + 7] * point.z + m[at + 10],
        m[at + 2] * point.x + m[at + 5] * point.y + m[at + 8] * point.z + m[at + 11]);
  }

  /**
   * Converts a point from world space to this object's space, in place.
   *
   * @throws IllegalStateException if this object's global scale is 0 or not finite
   */
  public Vector3f globalToLocal(Vector3f point) {
    return point.set(
        toLocal(0, point.x, point.y, point.z),
        toLocal(1, point.x, point.y, point.z),
        toLocal(2, point.x, point.y, point.z));
  }

  /**
   * Returns whether {@link #setInterpolated} was switched on for this object itself. An ancestor's
   * setting does not count.
   */
  public boolean isInterpolated() {
    return node >= 0 && store.interpolation().isOn(node);
  }

  /** Makes {@link #presentedMatrix} of this object and its subtree blend between steps. */
  public Transform setInterpolated(boolean interpolated) {
    owner.checkChange("switch interpolation");
    if (interpolated != isInterpolated()) {
      store.setInterpolated(owner.parts.objects.node(owner.index()), interpolated);
    }
    return this;
  }

  /**
   * Turns interpolation off for this step, for the object and its subtree, so that a large move is
   * drawn as a jump. An {@link Phase#ASYNC} batch may call this.
   */
  public Transform teleport() {
    if (owner.parts.guard.isAsync() && owner.isAlive()) {
      // The subtree may belong to other batches, so the jump is noted once they have all ended.
      owner.parts.deferred.add(
          "teleport an object",
          () -> {
            if (owner.isAlive()) {
              teleport();
            }
          });
      return this;
    }
    owner.checkChange("teleport an object");
    if (node >= 0) {
      store.teleport(node);
    }
    return this;
  }

  /**
   * The global matrix to draw with: for an interpolated object, {@code alpha} of the way through
   * the last step's motion. In {@link Phase#PRESENT}, pass {@link UpdateContext#alpha}.
   */
  public Matrix4f presentedMatrix(float alpha, Matrix4f dest) {
    float[] m = globals();
    if (node < 0 || owner.parts.guard.isAsync() || !store.interpolation().isBlending(node)) {
      return Affine.toMatrix(m, matrixOffset(), dest);
    }
    return store.interpolation().blend(node, m, alpha, dest);
  }

  private Transform set(float[] values, int field, float x, float y, float z) {
    int at = offset() + field;
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
    return this;
  }

  private int offset() {
    return Math.max(node, 0) * Affine.LOCAL;
  }

  private int matrixOffset() {
    return Math.max(node, 0) * Affine.MATRIX;
  }

  private float local(int field) {
    if (node >= 0) {
      return store.locals()[node * Affine.LOCAL + field];
    }
    owner.checkExists("read a transform");
    return owner.parts.objects.localWithoutNode(owner.index())[field];
  }

  private float[] globals() {
    if (node < 0) {
      owner.checkExists("read a transform");
      return store.identityMatrix();
    }
    return store.globalsFor(node);
  }

  /**
   * Marks the transform dirty, and returns the array to write to. Call {@link #offset} only
   * afterwards, since this may create the node.
   */
  private float[] edit(byte change) {
    return store.tryWrite(node, change) ? store.locals() : editSlowPath(change);
  }

  private float[] editPosition() {
    float[] values = edit(POSITION_DIRTY);
    store.beforePlacing(node);
    return values;
  }

  private float[] editSlowPath(byte change) {
    WorldParts parts = owner.parts;
    parts.guard.checkWrite("move an object");
    owner.checkExists("move an object");
    if (!parts.guard.isAsync()) {
      store.invalidate(parts.objects.node(owner.index()), change);
    } else if (node >= 0) {
      store.touch(node, change);
    } else {
      return parts.objects.editWithoutNode(owner.index());
    }
    return store.locals();
  }

  private float toLocal(int axis, double x, double y, double z) {
    float[] m = invertibleGlobals();
    int at = matrixOffset();
    return Affine.solve(m, at, axis, x - m[at + 9], y - m[at + 10], z - m[at + 11]);
  }

  private float[] invertibleGlobals() {
    float[] m = globals();
    if (!Affine.isInvertible(m, matrixOffset())) {
      throw new IllegalStateException(
          "The global transform of object %s cannot be inverted. Give it and its ancestors a finite"
                  .formatted(owner)
              + " scale other than 0.");
    }
    return m;
  }

  private void checkRotation(Quaternionfc rotation) {
    if (rotation.lengthSquared() == 0) {
      throw new IllegalArgumentException(
          "Cannot turn object %s by a quaternion of length 0. For no rotation, use (0, 0, 0, 1)."
              .formatted(owner));
    }
  }
}
