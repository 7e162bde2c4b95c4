package dev.orrery.physics;

import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.engine.Table;
import dev.orrery.physics.internal.geometry.Fingerprint;
import dev.orrery.physics.internal.geometry.ObjectPose;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Matrix4f;

/** The engine's body for a started {@link RigidBody} or {@link CharacterMover}. */
final class LinkedBody {
  static final int SAVED_IDS = 5;
  static final int SAVED_NUMBERS = 1 + ObjectPose.SAVED_NUMBERS;

  final Bodies bodies;
  final Component component;
  final ObjectPose objectPose;
  final Body body;

  /** False while another component on its object moves that object. */
  boolean controlsObject;

  /** The fingerprint of its fields and shapes that the last step saw, or 0 before its first. */
  private long steppedFingerprint;

  /** Whether what is wrong with its fields has been reported. */
  private boolean reported;

  LinkedBody(Bodies bodies, Component component, int key) {
    this.bodies = bodies;
    this.component = component;
    this.objectPose = new ObjectPose(component.owner());
    this.body = new Body(key, component.owner(), objectPose.pose());
  }

  /** A body outside the engine, with the mass that a rigid body on this object would have. */
  static Body measure(GameObject object) {
    ObjectPose objectPose = new ObjectPose(object);
    objectPose.read(new Matrix4f());
    Body body = new Body(0, object, objectPose.pose());
    Deque<GameObject> parts = new ArrayDeque<>(List.of(object));
    while (!parts.isEmpty()) {
      GameObject part = parts.removeFirst();
      for (Collider collider : part.components(Collider.class)) {
        if (collider.isEnabled()) {
          collider.checkFields();
          Fixture.addForMass(
              body,
              collider.convexes(objectPose.placementOf(part, new Matrix3x2d())),
              collider.density());
        }
      }
      part.children().stream()
          .filter(child -> child.isEnabled() && !hasOwnBody(child))
          .forEach(parts::add);
    }
    body.computeMass();
    return body;
  }

  boolean hasStepped() {
    return steppedFingerprint != 0;
  }

  /** Throws if its fields are wrong, which the next step then does not report again. */
  void checkFields() {
    reported = true;
    if (component instanceof RigidBody rigid) {
      rigid.checkFields();
    } else {
      ((CharacterMover) component).moveSettings();
    }
    reported = false;
  }

  /**
   * Copies a rigid body's fields to the body, and returns their fingerprint. A character is an
   * obstacle that stands still, and so is a body that cannot be simulated.
   */
  long readFields(Matrix4f scratch) {
    if (component instanceof RigidBody rigid
        && objectPose.isFinite()
        && objectPose.isWritable(scratch)
        && hasValidFields()) {
      return rigid.copyTo(body);
    }
    body.dynamic = false;
    body.reportsAllContacts = false;
    body.velocity.clear();
    return Fingerprint.EMPTY;
  }

  /**
   * Applies the changes made to the component since the last step. The fields are compared, not
   * watched by a hook, since a hook would be called for every velocity that a restore brings back.
   */
  void beforeStep(Matrix4f scratch) {
    long fields = readFields(scratch);
    if (component instanceof RigidBody rigid && !rigid.pushes.isEmpty()) {
      if (body.dynamic) {
        rigid.takeImpulses(body);
        rigid.copyTo(body);
      }
      rigid.pushes.moveForcesTo(body);
      rigid.pushes.clear();
    } else {
      body.force.clear();
    }
    body.resetInverseMass();
    long fingerprint = Fingerprint.add(fields, body.shapesFingerprint());
    body.disturbed |= objectPose.keep();
    body.disturbed |= fingerprint != steppedFingerprint;
    steppedFingerprint = fingerprint;
    if (body.asleep && !(body.dynamic && body.velocity.isZero())) {
      body.wake();
    }
  }

  void afterStep(Matrix4f scratch) {
    ((RigidBody) component).setVelocities(body.velocity.x, body.velocity.y, body.velocity.angle);
    objectPose.write(scratch);
  }

  void save(Table.Cursor out) {
    out.ids()
        .put(body.key)
        .put(steppedFingerprint)
        .put(body.asleep ? 1 : 0)
        .put(body.disturbed ? 1 : 0);
    out.numbers().put(body.restSeconds);
    objectPose.save(out.ids(), out.numbers());
  }

  /** Reads the rest of a row, after its key. */
  void load(Table.Cursor in) {
    steppedFingerprint = in.ids().get();
    body.asleep = in.ids().get() != 0;
    body.disturbed = in.ids().get() != 0;
    body.restSeconds = in.numbers().get();
    objectPose.load(in.ids(), in.numbers());
  }

  /** Makes it like one that has just started. */
  void reset() {
    steppedFingerprint = 0;
    body.wake();
    body.disturbed = false;
    objectPose.reset();
  }

  /** Checks its fields, and reports a problem only the first time. */
  boolean hasValidFields() {
    boolean known = reported;
    try {
      checkFields();
      return true;
    } catch (IllegalArgumentException wrong) {
      if (!known) {
        bodies.problems.add(wrong);
      }
      return false;
    }
  }

  private static boolean hasOwnBody(GameObject object) {
    return object.components().stream()
        .anyMatch(
            each ->
                each.isEnabled() && (each instanceof RigidBody || each instanceof CharacterMover));
  }
}
