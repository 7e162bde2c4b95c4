package dev.orrery.physics.internal.engine;

import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import java.util.List;

/**
 * Keeps the light links of a taut rope from flailing.
 *
 * <p>Tension straightens a link like a spring. If the link is so light that this spring would
 * overshoot within one step, the overshoot grows from step to step. Such a link is given, for that
 * step, just the resistance to turning that prevents it. Bodies that are heavy enough for their
 * load are left alone.
 */
final class Stiffening {
  private Stiffening() {}

  /** Raises what the bodies need, for the amounts that the joints' rows have now. */
  static void measure(List<Body> bodies, List<Constraint> joints, double seconds) {
    for (Body body : bodies) {
      double needed = 0;
      for (Constraint joint : body.constraints) {
        if (!joint.broken) {
          needed +=
              seconds * pull(joint) * (joint.a == body ? joint.armA : joint.armB).getMagnitude();
        }
      }
      body.neededInertia = Math.max(body.neededInertia, needed);
    }
    for (Constraint joint : joints) {
      brace(joint, seconds);
    }
  }

  /** Gives a body the inertia that it needs. It keeps its angular momentum. */
  static void apply(Body body) {
    body.resetInverseMass();
    if (!body.fixedRotation && body.neededInertia > body.inertia()) {
      body.inverseInertia = 1 / body.neededInertia;
      body.velocity.angle *= body.inertia() / body.neededInertia;
    }
  }

  /** The link of a distance joint is no body, so its ends are kept from moving sideways instead. */
  private static void brace(Constraint joint, double seconds) {
    double tension = 0;
    for (Row row : joint.rows) {
      tension -= row.used && row.coordinate == Coordinate.DISTANCE ? row.amount : 0;
    }
    double needed = seconds * tension / Math.max(joint.span.getMagnitude(), 1e-3);
    double excess = needed - 0.25 / (joint.a.inverseMass + joint.b.inverseMass);
    Row brace = joint.brace();
    if (excess > 0 && (!brace.used || 1 / excess < brace.strength)) {
      brace.used = true;
      brace.strength = 1 / excess;
    }
  }

  private static double pull(Constraint joint) {
    double x = 0;
    double y = 0;
    for (Row row : joint.rows) {
      if (row.used && row != joint.brace()) {
        x += row.x * row.amount;
        y += row.y * row.amount;
      }
    }
    return Math.sqrt(x * x + y * y);
  }
}
