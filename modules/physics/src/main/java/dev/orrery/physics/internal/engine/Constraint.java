package dev.orrery.physics.internal.engine;

import dev.orrery.physics.internal.geometry.Fingerprint;
import dev.orrery.physics.internal.geometry.Pose;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import org.dyn4j.geometry.Vector2;

/**
 * A joint between two bodies, as a few rows. Each row constrains one coordinate of b relative to a.
 * A joint of any kind sets up its rows again before each step.
 */
public final class Constraint {
  /** Ways to measure where b is, as a sees it. */
  public enum Coordinate {
    /** From a's anchor to b's, along the world's x. */
    X,
    /** From a's anchor to b's, along the world's y. */
    Y,
    /** From a's anchor to b's, along the joint's axis. */
    ALONG,
    /** From a's anchor to b's, across the joint's axis. */
    ACROSS,
    /** The distance between the anchors. */
    DISTANCE,
    /** Motion across the line between the anchors. */
    SIDEWAYS,
    /** How far b has turned from its rest angle. */
    ANGLE
  }

  // A motor and each limit have a row of their own, so that its impulse carries over from step to
  // step.
  private static final int MOTOR = 3;
  private static final int LOWER = 4;
  private static final int UPPER = 5;
  private static final int BRACE = 6;

  /** How many numbers {@link #save} writes. */
  public static final int SAVED_NUMBERS = BRACE + 4;

  /** The load is averaged over this time, or an impact in slow motion would count for more. */
  private static final double LOAD_SECONDS = 1 / 60.0;

  public Body a;
  public Body b;

  // In the spaces of their bodies.
  public final Vector2 anchorA = new Vector2();
  public final Vector2 anchorB = new Vector2();
  public final Vector2 axisA = new Vector2();

  /** The cosine and sine of b's angle less a's, where the joint's angle is 0. */
  public final Vector2 rest = new Vector2(1, 0);

  public boolean collides;
  public double breakForce = Double.POSITIVE_INFINITY;
  public double breakTorque = Double.POSITIVE_INFINITY;

  /** Set by the step in which the load passes one of the two. */
  public boolean broken;

  final Row[] rows = new Row[BRACE + 1];
  boolean inIsland;

  // From each center of mass to its anchor, and from anchor to anchor, as last measured.
  final Vector2 armA = new Vector2();
  final Vector2 armB = new Vector2();
  final Vector2 span = new Vector2();

  private final Pose poseA = new Pose();
  private final Pose poseB = new Pose();
  private int heldCount;
  private double impulseSeconds;
  private double force;
  private double torque;

  public Constraint(Body a, Body b) {
    this.a = a;
    this.b = b;
    Arrays.setAll(rows, i -> new Row(this));
  }

  /**
   * A mass that rides on a point of a body. A mere force would set light planks shaking, since it
   * has no inertia.
   */
  public static Constraint rider(Body floor, Vector2 point, double mass, Vector2 gravity) {
    Constraint rider = new Constraint(new Body(Body.FIXED, floor.object, new Pose()), floor);
    rider.anchorB.set(floor.pose.getInverseTransformed(point));
    rider.axisA.set(gravity.getNormalized());
    rider.collides = true;
    rider.setRow(0, Coordinate.ALONG, Row.Type.RIDER, gravity.getMagnitude(), mass);
    return rider;
  }

  /** Marks all rows as unused. */
  public void release() {
    heldCount = 0;
    for (Row row : rows) {
      row.used = false;
    }
  }

  /** Keeps a coordinate at a value. */
  public void hold(Coordinate coordinate, double value) {
    setRow(heldCount++, coordinate, Row.Type.EQUAL, value, 0);
  }

  /** Pulls a coordinate toward a value. */
  public void spring(Coordinate coordinate, double value, double frequency, double dampingRatio) {
    setRow(heldCount++, coordinate, Row.Type.SPRING, value, frequency).dampingRatio = dampingRatio;
  }

  /** Drives a coordinate at a speed. */
  public void drive(Coordinate coordinate, double speed, double maxForce) {
    setRow(MOTOR, coordinate, Row.Type.MOTOR, speed, maxForce);
  }

  /** Keeps a coordinate between two values. The lower may be negative infinity. */
  public void limit(Coordinate coordinate, double lower, double upper) {
    if (lower == upper) {
      hold(coordinate, lower);
      return;
    }
    if (Double.isFinite(lower)) {
      setRow(LOWER, coordinate, Row.Type.AT_LEAST, lower, 0);
    }
    setRow(UPPER, coordinate, Row.Type.AT_MOST, upper, 0);
  }

  /** Changes whenever a row or an anchor does. */
  public long fingerprint() {
    long hash = Fingerprint.add(Fingerprint.EMPTY, collides);
    hash = Fingerprint.addPoint(hash, anchorA.x, anchorA.y);
    hash = Fingerprint.addPoint(hash, anchorB.x, anchorB.y);
    hash = Fingerprint.addPoint(hash, axisA.x, axisA.y);
    hash = Fingerprint.addPoint(hash, breakForce, breakTorque);
    for (Row row : rows) {
      hash = Fingerprint.add(hash, row.used);
      if (row.used) {
        hash = Fingerprint.addPoint(hash, row.value, row.strength);
        hash = Fingerprint.addNumber(hash, row.dampingRatio);
      }
    }
    return hash;
  }

  /** The force that it has been holding. */
  public double force() {
    return force;
  }

  public double torque() {
    return torque;
  }

  /** The present value of a coordinate. */
  public double position(Coordinate coordinate) {
    measureAnchors(0);
    return aim(new Axis(), coordinate);
  }

  /** Clears the impulses and the load of earlier steps. */
  public void clearImpulses() {
    impulseSeconds = 0;
    force = 0;
    torque = 0;
    for (Row row : rows) {
      row.impulse = 0;
    }
  }

  public void save(DoubleBuffer numbers) {
    numbers.put(impulseSeconds).put(force).put(torque);
    for (Row row : rows) {
      numbers.put(row.impulse);
    }
  }

  public void load(DoubleBuffer numbers) {
    impulseSeconds = numbers.get();
    force = numbers.get();
    torque = numbers.get();
    for (Row row : rows) {
      row.impulse = numbers.get();
    }
  }

  Body other(Body one) {
    return one == a ? b : a;
  }

  /** Compares objects, since a fixed end is a body of the joint's own. */
  boolean joins(Body body) {
    return body.object == a.object || body.object == b.object;
  }

  boolean hasRunningMotor() {
    return rows[MOTOR].used && rows[MOTOR].value != 0 && rows[MOTOR].strength > 0;
  }

  /**
   * The row that {@link Stiffening} may use, if the joint acts along the line between its anchors.
   */
  Row brace() {
    return rows[BRACE];
  }

  /** Measures the rows for a new substep, and scales the last impulses to its length. */
  void begin(double seconds) {
    double scale = SolverSettings.impulseScale(impulseSeconds, seconds);
    impulseSeconds = seconds;
    rows[BRACE].used = false;
    rows[BRACE].coordinate = Coordinate.SIDEWAYS;
    rows[BRACE].type = Row.Type.BRACE;
    measure(0);
    for (Row row : rows) {
      row.begin(scale, seconds);
    }
    aim(rows[BRACE], Coordinate.SIDEWAYS);
  }

  /** Aims the rows for the bodies' poses after a fraction of their shifts. */
  void measure(double fraction) {
    measureAnchors(fraction);
    for (Row row : rows) {
      if (row.used) {
        row.position = aim(row, row.coordinate);
      }
    }
  }

  /** Keeps the impulses that the solver has found, and breaks if they are too much. */
  void finish(double seconds) {
    double x = 0;
    double y = 0;
    double angular = 0;
    for (int i = 0; i < BRACE; i++) {
      Row row = rows[i];
      if (row.used) {
        row.impulse = row.amount;
        x += row.x * row.amount;
        y += row.y * row.amount;
        angular += row.coordinate == Coordinate.ANGLE ? row.amount : 0;
      }
    }
    rows[BRACE].used = false;
    double share = Math.min(1, seconds / LOAD_SECONDS);
    force += (Math.sqrt(x * x + y * y) / seconds - force) * share;
    torque += (Math.abs(angular) / seconds - torque) * share;
    broken = force > breakForce || torque > breakTorque;
  }

  private Row setRow(
      int index, Coordinate coordinate, Row.Type type, double value, double strength) {
    Row row = rows[index];
    row.used = true;
    row.coordinate = coordinate;
    row.type = type;
    row.value = value;
    row.strength = strength;
    row.dampingRatio = 0;
    return row;
  }

  private void measureAnchors(double fraction) {
    arm(a, a.poseAt(fraction, poseA), anchorA, armA);
    arm(b, b.poseAt(fraction, poseB), anchorB, armB);
    span.set(
        poseB.worldX(anchorB.x, anchorB.y) - poseA.worldX(anchorA.x, anchorA.y),
        poseB.worldY(anchorB.x, anchorB.y) - poseA.worldY(anchorA.x, anchorA.y));
  }

  private static void arm(Body body, Pose pose, Vector2 anchor, Vector2 dest) {
    Vector2 local = body.localCenter().to(anchor);
    dest.set(pose.turnedX(local.x, local.y), pose.turnedY(local.x, local.y));
  }

  /** Aims an axis along a coordinate, and returns that coordinate's value. */
  private double aim(Axis axis, Coordinate coordinate) {
    if (coordinate == Coordinate.ANGLE) {
      axis.set(0, 0, 1, 1);
      return angle();
    }
    Vector2 direction =
        switch (coordinate) {
          case X -> new Vector2(1, 0);
          case Y -> new Vector2(0, 1);
          case ALONG, ACROSS -> poseA.getTransformedR(axisA);
          default -> span.getMagnitude() > 1e-9 ? span.getNormalized() : new Vector2(0, 1);
        };
    if (coordinate == Coordinate.ACROSS || coordinate == Coordinate.SIDEWAYS) {
      direction.set(-direction.y, direction.x);
    }
    // An axis that turns with a acts on it at b's anchor.
    double slide = coordinate == Coordinate.ALONG || coordinate == Coordinate.ACROSS ? 1 : 0;
    axis.aim(
        direction.x, direction.y, armA.x + slide * span.x, armA.y + slide * span.y, armB.x, armB.y);
    return direction.dot(span);
  }

  /** Of the angles that differ by whole turns, the one that is nearest to the limits or to 0. */
  private double angle() {
    double cosA = poseA.turnedX(rest.x, rest.y);
    double sinA = poseA.turnedY(rest.x, rest.y);
    double angle =
        StrictMath.atan2(
            cosA * poseB.sin() - sinA * poseB.cos(), cosA * poseB.cos() + sinA * poseB.sin());
    double middle = 0;
    for (Row row : rows) {
      if (row.used && row.coordinate == Coordinate.ANGLE && row.isRigid()) {
        middle += row.type == Row.Type.EQUAL ? row.value : row.value / 2;
      }
    }
    return angle - 2 * Math.PI * Math.rint((angle - middle) / (2 * Math.PI));
  }
}
