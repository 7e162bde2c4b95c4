package dev.orrery.physics.joint;

import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import dev.orrery.physics.internal.engine.Table;
import dev.orrery.physics.internal.geometry.Fingerprint;
import dev.orrery.physics.internal.geometry.ObjectPose;
import dev.orrery.physics.internal.geometry.Pose;
import dev.orrery.physics.internal.link.JointBodies;
import dev.orrery.physics.internal.link.JointBodies.MovingBody;
import dev.orrery.physics.internal.link.StartedJoint;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import org.dyn4j.geometry.Vector2;
import org.joml.Matrix3x2d;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** The engine's constraint for a started {@link Joint}. Its body b is the owner's. */
final class LinkedJoint implements StartedJoint {
  /**
   * The body at one end.
   *
   * @param placement from the space of the end's object to the body's
   * @param fingerprint changes when the end goes to another body, or a fixed one moves
   */
  private record End(Body body, Matrix3x2d placement, long fingerprint) {
    Vector2 toBody(Vector2fc point) {
      Vector2d placed = placement.transformPosition(new Vector2d(point));
      return new Vector2(placed.x, placed.y);
    }
  }

  private final Joint<?> joint;
  final long key;
  final Constraint constraint;

  /** The joint's coordinate after the last step. */
  double position;

  private final JointBodies bodies;
  private final Body ground;

  /** The fingerprint of the anchor and objects with which it attached, or 0 before that. */
  private long attachment;

  private double attachedDistance;

  // What the last step saw, and which bodies it held. The fingerprint is 0 if it held none.
  private long steppedFingerprint;
  private long keyA = Body.FIXED;
  private long keyB = Body.FIXED;

  private boolean reported;

  LinkedJoint(JointBodies bodies, Joint<?> joint, long key) {
    this.bodies = bodies;
    this.joint = joint;
    this.key = key;
    this.ground = new Body(Body.FIXED, joint.owner(), new Pose());
    this.constraint = new Constraint(ground, ground);
  }

  @Override
  public void beforeStep() {
    GameObject other = joint.other();
    constraint.broken = other != null && !other.isAlive();
    End b = isUsable() && (other == null || other.isActive()) ? endAt(joint.owner()) : null;
    End a = b == null ? null : other == null ? new End(ground, new Matrix3x2d(), 0) : endAt(other);
    if (a == null || b == null || a.body == b.body) {
      detach();
      return;
    }
    constraint.a = a.body;
    constraint.b = b.body;
    placeAnchors(a, b, other);
    constraint.collides = joint.collides() || other == null;
    constraint.breakForce = joint.breakForce();
    constraint.breakTorque = joint.breakTorque();
    constraint.release();
    joint.constrain(constraint, attachedDistance);
    long fingerprint =
        Fingerprint.add(Fingerprint.add(constraint.fingerprint(), a.fingerprint), b.fingerprint);
    if (fingerprint != steppedFingerprint) {
      disturbBodies();
      steppedFingerprint = fingerprint;
      keyA = a.body.key;
      keyB = b.body.key;
      disturbBodies();
    }
    bodies.addToStep(constraint);
  }

  @Override
  public void afterStep() {
    if (steppedFingerprint != 0) {
      position = constraint.position(joint.coordinate());
    }
  }

  @Override
  public boolean isBroken() {
    return constraint.broken;
  }

  @Override
  public void disableAndNotify() {
    joint.setEnabled(false);
    joint.owner().post(new JointBroke(joint), Phase.POST_TRANSFORM);
  }

  /** Stops holding its bodies, and wakes them. */
  void detach() {
    disturbBodies();
    release();
  }

  @Override
  public void reset() {
    release();
    attachment = 0;
    attachedDistance = 0;
    position = 0;
    constraint.anchorA.zero();
    constraint.rest.set(1, 0);
  }

  @Override
  public void save(Table.Cursor out) {
    out.ids().put(key).put(attachment).put(steppedFingerprint).put(keyA).put(keyB);
    out.numbers().put(constraint.anchorA.x).put(constraint.anchorA.y);
    out.numbers().put(constraint.rest.x).put(constraint.rest.y).put(attachedDistance).put(position);
    constraint.save(out.numbers());
  }

  @Override
  public void load(Table.Cursor in) {
    attachment = in.ids().get();
    steppedFingerprint = in.ids().get();
    keyA = in.ids().get();
    keyB = in.ids().get();
    constraint.anchorA.set(in.numbers().get(), in.numbers().get());
    constraint.rest.set(in.numbers().get(), in.numbers().get());
    attachedDistance = in.numbers().get();
    position = in.numbers().get();
    constraint.load(in.numbers());
  }

  private void placeAnchors(End a, End b, @Nullable GameObject other) {
    Pose poseA = a.body.pose;
    Pose poseB = b.body.pose;
    Vector2fc otherAnchor = joint.otherAnchor();
    constraint.anchorB.set(b.toBody(joint.anchor()));
    if (otherAnchor != null) {
      constraint.anchorA.set(a.toBody(otherAnchor));
    }
    long wanted = Fingerprint.addPoint(Fingerprint.EMPTY, joint.anchor().x(), joint.anchor().y());
    wanted = Fingerprint.add(wanted, other == null ? 0 : other.id());
    wanted = Fingerprint.add(Fingerprint.add(wanted, a.body.object.id()), b.body.object.id());
    if (attachment != wanted) {
      attachment = wanted;
      if (otherAnchor == null) {
        constraint.anchorA.set(
            poseA.getInverseTransformed(poseB.getTransformed(constraint.anchorB)));
      }
      constraint.rest.set(poseA.getInverseTransformedR(new Vector2(poseB.cos(), poseB.sin())));
      constraint.clearImpulses();
      attachedDistance = Math.max(0, constraint.position(Coordinate.DISTANCE));
    }
    Vector2fc axis = joint.axis();
    if (axis != null) {
      Vector2d placed = b.placement.transformDirection(new Vector2d(axis));
      Pose rest = new Pose().place(0, 0, constraint.rest.x, constraint.rest.y);
      constraint.axisA.set(rest.getTransformedR(new Vector2(placed.x, placed.y)).getNormalized());
    }
  }

  /** Null if the object's transform is not finite. */
  private @Nullable End endAt(GameObject object) {
    MovingBody mover = bodies.movingBodyOf(object);
    ObjectPose objectPose = mover == null ? new ObjectPose(object) : mover.pose();
    if (mover == null) {
      objectPose.read(new Matrix4f());
    }
    Matrix3x2d placement = objectPose.placementOf(object, new Matrix3x2d());
    if (!objectPose.isFinite() || !placement.isFinite()) {
      return null;
    }
    return mover == null
        ? new End(
            new Body(Body.FIXED, object, objectPose.pose()), placement, objectPose.fingerprint())
        : new End(mover.body(), placement, mover.body().key + 1L);
  }

  /** Checks the joint, and reports a problem only the first time. */
  private boolean isUsable() {
    try {
      joint.checkFields();
      if (!constraint.broken) {
        bodies.checkEnds(joint, joint.other());
      }
      reported = false;
    } catch (IllegalArgumentException wrong) {
      if (!reported) {
        bodies.report(wrong);
      }
      reported = true;
    }
    return !reported;
  }

  private void disturbBodies() {
    bodies.disturb(keyA);
    bodies.disturb(keyB);
  }

  private void release() {
    steppedFingerprint = 0;
    keyA = Body.FIXED;
    keyB = Body.FIXED;
    constraint.clearImpulses();
  }
}
