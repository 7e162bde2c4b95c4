package dev.orrery.physics.internal.engine;

/** One way in which two bodies can move against each other, and be pushed by a constraint. */
class Axis {
  // How much the relative motion gains from the linear motion of b, and from each body's turning.
  double x;
  double y;
  double leverA;
  double leverB;

  /** Makes it a direction that acts at arms from the two centers of mass. */
  final void aim(double x, double y, double armAx, double armAy, double armBx, double armBy) {
    set(x, y, armAx * y - armAy * x, armBx * y - armBy * x);
  }

  final void set(double x, double y, double leverA, double leverB) {
    this.x = x;
    this.y = y;
    this.leverA = leverA;
    this.leverB = leverB;
  }

  /** The motion of b along this axis, as a sees it. */
  final double measure(Motion ofA, Motion ofB) {
    return x * (ofB.x - ofA.x) + y * (ofB.y - ofA.y) + leverB * ofB.angle - leverA * ofA.angle;
  }

  /** Pushes b along this axis, and a the other way. */
  final void push(Body a, Motion ofA, Body b, Motion ofB, double impulse) {
    if (a.dynamic) {
      double linear = impulse * a.inverseMass;
      ofA.x -= linear * x;
      ofA.y -= linear * y;
      ofA.angle -= impulse * a.inverseInertia * leverA;
    }
    if (b.dynamic) {
      double linear = impulse * b.inverseMass;
      ofB.x += linear * x;
      ofB.y += linear * y;
      ofB.angle += impulse * b.inverseInertia * leverB;
    }
  }

  /** How much a unit impulse along another axis of the same bodies moves them along this one. */
  final double response(Body a, Body b, Axis other) {
    return (a.inverseMass + b.inverseMass) * (x * other.x + y * other.y)
        + a.inverseInertia * leverA * other.leverA
        + b.inverseInertia * leverB * other.leverB;
  }
}
