package dev.orrery.physics;

import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.joml.Matrix3x2d;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The dyn4j body of one object, and the copying between the two. */
final class LinkedBody extends Body {
  final GameObject object;
  final List<PhysicsShape<?>> shapes = new ArrayList<>();

  /** Null for a body that is only there to hold fixed shapes. */
  @Nullable RigidBody rigid;

  /** Whether it waits in {@link Bodies} for its mass and fields to be worked out. */
  boolean unsettled;

  private final int serial;
  private final List<LinkedBody> awake;

  // The object's global matrix when the two last agreed. Any other is someone else's doing.
  private final Matrix4f agreed = new Matrix4f().zero();
  private final Matrix4f current = new Matrix4f();

  LinkedBody(GameObject object, int serial, List<LinkedBody> awake) {
    this.object = object;
    this.serial = serial;
    this.awake = awake;
  }

  /** dyn4j calls this only for bodies that are awake, so sleepers are never even looked at. */
  @Override
  public void integratePosition(TimeStep step, Settings settings) {
    super.integratePosition(step, settings);
    if (!isStatic()) {
      awake.add(this);
    }
  }

  boolean objectHasMoved() {
    return !object.transform().globalMatrix(current).equals(agreed);
  }

  void readTransform() {
    if (!object.transform().globalMatrix(current).isFinite()) {
      throw new IllegalStateException(
          ("Object %s has a physics body, but its global transform is not finite. Give it and its"
                  + " ancestors a finite position, rotation and scale; until then the body ignores"
                  + " it.")
              .formatted(object));
    }
    agreed.set(current);
    getTransform().setTranslation(current.m30(), current.m31());
    getTransform().setRotation(object.transform().globalRotationZ());
    getPreviousTransform().set(getTransform());
  }

  void writeTransform() {
    object
        .transform()
        .setGlobalPosition((float) transform.getTranslationX(), (float) transform.getTranslationY())
        .setGlobalRotationZ((float) StrictMath.atan2(transform.getSint(), transform.getCost()))
        .globalMatrix(agreed);
  }

  /** The matrix from the space of this body's object, or of a descendant, to the body's. */
  Matrix3x2d placementOf(GameObject part) {
    // From local transforms, which do not pick up rounding as the body travels.
    Matrix4f m = new Matrix4f();
    for (GameObject at = part; at != object && at != null; at = at.parent()) {
      Transform local = at.transform();
      m.mulLocal(
          current.translationRotateScale(
              local.position(new Vector3f()),
              local.rotation(new Quaternionf()),
              local.scale(new Vector3f())));
    }
    m.mulLocal(current.set(agreed).setTranslation(0, 0, 0));
    double cos = transform.getCost();
    double sin = transform.getSint();
    return new Matrix3x2d(cos, -sin, sin, cos, 0, 0)
        .mul(new Matrix3x2d(m.m00(), m.m01(), m.m10(), m.m11(), m.m30(), m.m31()));
  }

  void computeMass() {
    List<Mass> masses = new ArrayList<>();
    for (BodyFixture fixture : getFixtures()) {
      if (!fixture.isSensor()) {
        masses.add(fixture.createMass());
      }
    }
    setMass(masses.isEmpty() ? new Mass(new Vector2(), 1, 1) : Mass.create(masses));
  }

  void readFields() {
    RigidBody from = rigid;
    if (from == null) {
      setMassType(MassType.INFINITE);
      setAtRest(true);
      return;
    }
    setMassType(massType(from));
    Vector2f velocity = from.velocity(new Vector2f());
    setLinearVelocity(velocity.x, velocity.y);
    setAngularVelocity(from.angularVelocity());
    setGravityScale(from.gravityScale());
    setLinearDamping(from.linearDamping());
    setAngularDamping(from.angularDamping());
    setBullet(from.isBullet());
    // Otherwise dyn4j takes a slow lift for one that has settled, and stops it.
    setAtRestDetectionEnabled(!isKinematic());
    wake();
    from.pushes.applyTo(this);
    writeFields();
  }

  void writeFields() {
    if (rigid != null) {
      rigid.mirror(linearVelocity.x, linearVelocity.y, angularVelocity);
    }
  }

  /**
   * Also restarts the wait for sleep, or a gentle, steady force would be cut off every so often.
   */
  void wake() {
    if (rigid != null) {
      setAtRest(false);
      atRestTime = 0;
    }
  }

  private static MassType massType(RigidBody rigid) {
    if (rigid.motion() == RigidBody.Motion.KINEMATIC) {
      return MassType.INFINITE;
    }
    return rigid.isFixedRotation() ? MassType.FIXED_ANGULAR_VELOCITY : MassType.NORMAL;
  }

  /** dyn4j resolves fast impacts in the order of a hash map, which must be the same in each run. */
  @Override
  public int hashCode() {
    return serial;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }
}
