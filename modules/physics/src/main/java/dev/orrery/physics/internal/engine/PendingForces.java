package dev.orrery.physics.internal.engine;

import java.nio.DoubleBuffer;

/** The forces and impulses that wait for a body's next step. */
public final class PendingForces {
  public static final int SAVED_NUMBERS = 8;

  private double forceX;
  private double forceY;
  private double torque;
  private double impulseX;
  private double impulseY;

  // The impulses that were given at a point, and their moment. That is about the world's origin,
  // since the center of mass may not be known yet.
  private double offCenterX;
  private double offCenterY;
  private double moment;

  public void addForce(double x, double y) {
    forceX += x;
    forceY += y;
  }

  public void addTorque(double amount) {
    torque += amount;
  }

  public void addImpulse(double x, double y) {
    impulseX += x;
    impulseY += y;
  }

  public void addImpulseAt(double x, double y, double atX, double atY) {
    addImpulse(x, y);
    offCenterX += x;
    offCenterY += y;
    moment += atX * y - atY * x;
  }

  public boolean isEmpty() {
    return !hasImpulse() && forceX == 0 && forceY == 0 && torque == 0;
  }

  public boolean hasImpulse() {
    return impulseX != 0 || impulseY != 0 || offCenterX != 0 || offCenterY != 0 || moment != 0;
  }

  public double impulseX() {
    return impulseX;
  }

  public double impulseY() {
    return impulseY;
  }

  public double angularImpulse(Body body) {
    return moment - (body.centerX() * offCenterY - body.centerY() * offCenterX);
  }

  public void moveForcesTo(Body body) {
    body.force.set(forceX, forceY, torque);
    clearForces();
  }

  public void clearForces() {
    forceX = 0;
    forceY = 0;
    torque = 0;
  }

  public void clearImpulses() {
    impulseX = 0;
    impulseY = 0;
    offCenterX = 0;
    offCenterY = 0;
    moment = 0;
  }

  public void clear() {
    clearForces();
    clearImpulses();
  }

  public void save(DoubleBuffer numbers) {
    numbers.put(forceX).put(forceY).put(torque).put(impulseX).put(impulseY);
    numbers.put(offCenterX).put(offCenterY).put(moment);
  }

  public void load(DoubleBuffer numbers) {
    forceX = numbers.get();
    forceY = numbers.get();
    torque = numbers.get();
    impulseX = numbers.get();
    impulseY = numbers.get();
    offCenterX = numbers.get();
    offCenterY = numbers.get();
    moment = numbers.get();
  }
}
