package dev.orrery.physics.internal.engine;

import dev.orrery.physics.internal.engine.Manifold.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * Solves the contacts of one island by sequential impulses, and then pushes overlaps apart without
 * adding speed. Unlike dyn4j's solver, it keeps its impulses where they can be saved.
 */
final class ContactSolver {
  /** The share of an overlap that one iteration removes. */
  private static final double CORRECTION = 0.2;

  /** What gravity alone does in this time is settling, and no impact to bounce from. */
  private static final double SETTLING_SECONDS = 0.1;

  /** Two points whose responses are more alike than this are solved one after the other. */
  private static final double MAX_CONDITION = 1000;

  final List<Manifold> manifolds = new ArrayList<>();

  /** Decides the speed at which each point must part. It needs the velocities before gravity. */
  void planBounces(SolverSettings settings, double seconds) {
    for (Manifold manifold : manifolds) {
      Pair pair = manifold.pair;
      double restitution = Math.max(pair.a.restitution, pair.b.restitution);
      for (int i = 0; i < manifold.count; i++) {
        Point point = manifold.point(i);
        point.minSpeed = Math.min(0, point.depth / seconds);
        if (restitution > 0) {
          planBounce(manifold, point, restitution, settings, seconds);
        }
      }
    }
  }

  /** Computes the masses, and applies the last step's impulses as a first guess. */
  void prepare(double seconds) {
    for (Manifold manifold : manifolds) {
      Body a = manifold.pair.bodyA();
      Body b = manifold.pair.bodyB();
      double scale = SolverSettings.impulseScale(manifold.impulseSeconds, seconds);
      manifold.impulseSeconds = seconds;
      manifold.friction = Math.sqrt(manifold.pair.a.friction * manifold.pair.b.friction);
      for (int i = 0; i < manifold.count; i++) {
        Point point = manifold.point(i);
        double armAx = point.worldX - a.centerX();
        double armAy = point.worldY - a.centerY();
        double armBx = point.worldX - b.centerX();
        double armBy = point.worldY - b.centerY();
        point.aim(manifold.normalX, manifold.normalY, armAx, armAy, armBx, armBy);
        point.tangent.aim(-manifold.normalY, manifold.normalX, armAx, armAy, armBx, armBy);
        point.normalMass = 1 / point.response(a, b, point);
        point.tangentMass = 1 / point.tangent.response(a, b, point.tangent);
        point.normalImpulse *= scale;
        point.tangentImpulse *= scale;
        point.push(a, a.velocity, b, b.velocity, point.normalImpulse);
        point.tangent.push(a, a.velocity, b, b.velocity, point.tangentImpulse);
      }
      if (manifold.count == 2) {
        manifold.firstResponse = 1 / manifold.first.normalMass;
        manifold.secondResponse = 1 / manifold.second.normalMass;
        manifold.crossResponse = manifold.first.response(a, b, manifold.second);
      }
    }
  }

  void solveVelocities() {
    for (int i = 0; i < manifolds.size(); i++) {
      Manifold manifold = manifolds.get(i);
      Body a = manifold.pair.bodyA();
      Body b = manifold.pair.bodyB();
      solveFriction(manifold.first, a, b, manifold.friction);
      if (manifold.count == 1) {
        solveNormal(manifold.first, a, b);
      } else {
        solveFriction(manifold.second, a, b, manifold.friction);
        solveBothNormals(manifold, a, b);
      }
    }
  }

  /** Corrects the bodies' shifts, and returns whether every overlap was small enough already. */
  boolean solvePositions(SolverSettings settings) {
    double deepest = 0;
    for (int i = 0; i < manifolds.size(); i++) {
      Manifold manifold = manifolds.get(i);
      Body a = manifold.pair.bodyA();
      Body b = manifold.pair.bodyB();
      for (int j = 0; j < manifold.count; j++) {
        Point point = manifold.point(j);
        double excess = point.depth - point.measure(a.shift, b.shift) - settings.allowedOverlap();
        if (excess > 0) {
          deepest = Math.max(deepest, excess);
          double distance = CORRECTION * Math.min(excess, settings.maxCorrection());
          point.push(a, a.shift, b, b.shift, distance * point.normalMass);
        }
      }
    }
    return deepest <= 2 * settings.allowedOverlap();
  }

  private static void planBounce(
      Manifold manifold, Point point, double restitution, SolverSettings settings, double seconds) {
    double gravity =
        settings.gravityX() * manifold.normalX + settings.gravityY() * manifold.normalY;
    double pullOnA = gravity * gravityScale(manifold.pair.bodyA());
    double pullOnB = gravity * gravityScale(manifold.pair.bodyB());
    double settling = SETTLING_SECONDS * Math.max(Math.abs(pullOnA), Math.abs(pullOnB));
    double closing = manifold.closingSpeed(point);
    if (closing > Math.max(settings.bounceThreshold(), settling) && closing > -point.minSpeed) {
      // Gravity acts after the impact, for half a step on average. Else bounces would gain height.
      point.minSpeed = Math.max(0, restitution * closing - (pullOnA - pullOnB) * seconds / 2);
    }
  }

  private static double gravityScale(Body body) {
    return body.dynamic ? body.gravityScale : 0;
  }

  private static void solveFriction(Point point, Body a, Body b, double friction) {
    double limit = friction * point.normalImpulse;
    double wanted =
        point.tangentImpulse - point.tangentMass * point.tangent.measure(a.velocity, b.velocity);
    double impulse = wanted > limit ? limit : wanted < -limit ? -limit : wanted;
    point.tangent.push(a, a.velocity, b, b.velocity, impulse - point.tangentImpulse);
    point.tangentImpulse = impulse;
  }

  private static void solveNormal(Point point, Body a, Body b) {
    double surplus = point.measure(a.velocity, b.velocity) - point.minSpeed;
    setImpulse(point, a, b, Math.max(0, point.normalImpulse - point.normalMass * surplus));
  }

  /** Solves two points at once, by trying which of them push. One at a time, stacks would sway. */
  private static void solveBothNormals(Manifold manifold, Body a, Body b) {
    Point first = manifold.first;
    Point second = manifold.second;
    double ofFirst = manifold.firstResponse;
    double ofSecond = manifold.secondResponse;
    double cross = manifold.crossResponse;
    double determinant = ofFirst * ofSecond - cross * cross;
    if (ofFirst * ofFirst >= MAX_CONDITION * determinant) {
      solveNormal(first, a, b);
      solveNormal(second, a, b);
      return;
    }
    // The speed that each point would lack if neither pushed.
    double firstLack =
        first.minSpeed
            - first.measure(a.velocity, b.velocity)
            + ofFirst * first.normalImpulse
            + cross * second.normalImpulse;
    double secondLack =
        second.minSpeed
            - second.measure(a.velocity, b.velocity)
            + cross * first.normalImpulse
            + ofSecond * second.normalImpulse;
    double onFirst = (ofSecond * firstLack - cross * secondLack) / determinant;
    double onSecond = (ofFirst * secondLack - cross * firstLack) / determinant;
    if (onFirst < 0 || onSecond < 0) {
      onFirst = firstLack * first.normalMass;
      onSecond = 0;
      if (onFirst < 0 || cross * onFirst < secondLack) {
        onFirst = 0;
        onSecond = Math.max(0, secondLack * second.normalMass);
      }
    }
    setImpulse(first, a, b, onFirst);
    setImpulse(second, a, b, onSecond);
  }

  private static void setImpulse(Point point, Body a, Body b, double impulse) {
    point.push(a, a.velocity, b, b.velocity, impulse - point.normalImpulse);
    point.normalImpulse = impulse;
  }
}
