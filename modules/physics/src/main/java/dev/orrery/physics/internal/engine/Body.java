package dev.orrery.physics.internal.engine;

import dev.orrery.physics.internal.geometry.Fingerprint;
import dev.orrery.physics.internal.geometry.Pose;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.Vector2;

/** Fixtures that move as one. A body is fixed, kinematic or dynamic. */
public final class Body {
  /** The key of every fixed body. */
  public static final int FIXED = -1;

  static final Comparator<Body> BY_KEY = (a, b) -> Integer.compare(a.key, b.key);

  /** Orders the bodies that can move, in the same way after a restore. */
  public final int key;

  public final GameObject object;
  public final Pose pose;

  /** In the order of their keys. */
  public final List<Fixture> fixtures = new ArrayList<>(1);

  public final Motion velocity = new Motion();

  /** The force and torque of the next step. */
  public final Motion force = new Motion();

  public boolean dynamic;
  public boolean fixedRotation;
  public boolean bullet;
  public boolean canSleep;
  public boolean reportsAllContacts;
  public double gravityScale;
  public double linearDamping;
  public double angularDamping;

  public boolean asleep;
  public double restSeconds;

  /** Whether something other than the simulation has moved or changed it since the last step. */
  public boolean disturbed;

  final List<Constraint> constraints = new ArrayList<>(0);

  /** How far the running substep moves it. */
  final Motion shift = new Motion();

  /** A correction to {@link #shift} that the joints are working out. */
  final Motion correction = new Motion();

  /** Its pose before {@link #shift} was applied, while {@link #shifted}. */
  final Pose start = new Pose();

  boolean shifted;
  double inverseMass;
  double inverseInertia;

  /** The first row of a {@link RowSolver} that acts on it. */
  int firstRow;

  /** The inertia that {@link Stiffening} finds it needs. */
  double neededInertia;

  // Marks that keep it from being listed twice.
  boolean listedAwake;
  boolean listedMoved;
  boolean listedReshaped;
  boolean listedForSeams;
  boolean inIsland;

  private double mass = 1;
  private double inertia = 1;
  private double localCenterX;
  private double localCenterY;
  private long shapesFingerprint = Fingerprint.EMPTY;

  public Body(int key, GameObject object, Pose pose) {
    this.key = key;
    this.object = object;
    this.pose = pose;
  }

  public boolean isFixed() {
    return key == FIXED;
  }

  public double mass() {
    return mass;
  }

  public double inertia() {
    return inertia;
  }

  /** The x of the center of mass in the world. */
  public double centerX() {
    return pose.worldX(localCenterX, localCenterY);
  }

  public double centerY() {
    return pose.worldY(localCenterX, localCenterY);
  }

  /** The x of the velocity of the body's point that is at this place in the world. */
  public double velocityX(double y) {
    return velocity.x - velocity.angle * (y - centerY());
  }

  public double velocityY(double x) {
    return velocity.y + velocity.angle * (x - centerX());
  }

  /** Changes whenever one of its fixtures does. */
  public long shapesFingerprint() {
    return shapesFingerprint;
  }

  /** Also restarts the wait for sleep, or a gentle, steady force would be cut off now and then. */
  public void wake() {
    asleep = false;
    restSeconds = 0;
  }

  /** Computes the mass from the fixtures. With none that is solid and has an area, it is 1. */
  public void computeMass() {
    List<Mass> masses = new ArrayList<>();
    shapesFingerprint = Fingerprint.EMPTY;
    for (Fixture fixture : fixtures) {
      shapesFingerprint = Fingerprint.add(shapesFingerprint, fixture.fingerprint);
      for (Piece piece : fixture.pieces) {
        if (!fixture.sensor && piece.innerRadius > 0) {
          masses.add(piece.convex.createMass(fixture.density));
        }
      }
    }
    Mass total = masses.isEmpty() ? new Mass(new Vector2(), 1, 1) : Mass.create(masses);
    mass = total.getMass();
    inertia = total.getInertia();
    localCenterX = total.getCenter().x;
    localCenterY = total.getCenter().y;
  }

  /** Gives the solver the mass that goes with how the body moves. */
  public void resetInverseMass() {
    inverseMass = dynamic ? 1 / mass : 0;
    inverseInertia = dynamic && !fixedRotation ? 1 / inertia : 0;
  }

  void limitSpeed(SolverSettings settings) {
    double speed = velocity.length();
    double factor = speed > settings.maxSpeed() ? settings.maxSpeed() / speed : 1;
    double maxTurn = settings.maxAngularSpeed();
    velocity.set(
        velocity.x * factor,
        velocity.y * factor,
        Math.max(-maxTurn, Math.min(maxTurn, velocity.angle)));
  }

  /** Its pose after a fraction of the running substep's {@link #shift}. */
  Pose poseAt(double fraction, Pose dest) {
    return dest.place(shifted ? start : pose)
        .turn(shift.angle * fraction, localCenterX, localCenterY)
        .shift(shift.x * fraction, shift.y * fraction);
  }

  void applyShift() {
    start.place(pose);
    shifted = true;
    poseAt(1, pose);
  }

  Vector2 localCenter() {
    return new Vector2(localCenterX, localCenterY);
  }

  /** Whether a joint to the other body keeps the two from colliding. */
  boolean ignores(Body other) {
    for (int i = 0; i < constraints.size(); i++) {
      Constraint joint = constraints.get(i);
      if (!joint.collides && joint.joins(other)) {
        return true;
      }
    }
    return false;
  }
}
