package dev.orrery.physics;

import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Vector2;

/**
 * The forces and impulses that wait for a body: it may not exist yet, or be off limits in ASYNC.
 */
final class Pushes {
  private final Vector2 force = new Vector2();
  private final Vector2 impulse = new Vector2();
  private final Vector2 offCenterImpulse = new Vector2();
  private double torque;
  // About the world's origin, since the center of mass may not be known yet.
  private double moment;

  void addForce(double x, double y) {
    force.add(x, y);
  }

  void addTorque(double amount) {
    torque += amount;
  }

  void addImpulse(double x, double y) {
    impulse.add(x, y);
  }

  void addImpulseAt(double x, double y, double atX, double atY) {
    impulse.add(x, y);
    offCenterImpulse.add(x, y);
    moment += atX * y - atY * x;
  }

  void applyTo(Body body) {
    body.applyImpulse(impulse);
    body.applyImpulse(moment - body.getWorldCenter().cross(offCenterImpulse));
    // dyn4j queues these until it moves the body, which it never does to a kinematic one.
    if (body.isDynamic() && (torque != 0 || !force.isZero())) {
      body.applyForce(force.copy());
      body.applyTorque(torque);
    }
    clear();
  }

  void clear() {
    force.zero();
    impulse.zero();
    offCenterImpulse.zero();
    torque = 0;
    moment = 0;
  }
}
