package dev.orrery.physics.internal.engine;

import java.util.ArrayList;
import java.util.List;

/** Solves the joints of one island. */
final class JointSolver {
  /** How often the joints are solved on trial, to learn how hard they pull in this step. */
  private static final int TRIALS = 2;

  /** The largest turn of one correction. Beyond it, levers no longer point where they did. */
  private static final double MAX_TURN = 0.3;

  final List<Constraint> joints = new ArrayList<>();

  private final RowSolver velocities = new RowSolver(false);
  private final RowSolver positions = new RowSolver(true);

  /** Measures the joints. It needs the velocities before gravity. */
  void begin(double seconds) {
    for (Constraint joint : joints) {
      joint.begin(seconds);
    }
  }

  /** Stiffens the bodies, and applies the last step's impulses as a first guess. */
  void prepare(List<Body> bodies, double seconds) {
    for (Body body : bodies) {
      // The shift is not known yet, so it can keep the velocity while the trials change it.
      body.shift.set(body.velocity, 1);
      body.neededInertia = 0;
    }
    listRows(seconds);
    for (int trial = 0; trial <= TRIALS; trial++) {
      Stiffening.measure(bodies, joints, seconds);
      for (Body body : bodies) {
        body.velocity.set(body.shift, 1);
        Stiffening.apply(body);
      }
      listRows(seconds);
      velocities.start();
      if (trial < TRIALS) {
        velocities.pass();
      }
    }
  }

  /** Improves the velocities, and returns whether they were good already. */
  boolean solveVelocities() {
    return velocities.pass();
  }

  /** Keeps the impulses for the next step. */
  void finish(double seconds) {
    for (Constraint joint : joints) {
      joint.finish(seconds);
    }
  }

  /** Corrects the bodies' shifts, and returns whether every joint was close enough already. */
  boolean solvePositions(List<Body> bodies, SolverSettings settings) {
    double worst = 0;
    positions.rows.clear();
    for (Constraint joint : joints) {
      joint.measure(1);
      for (Row row : joint.rows) {
        if (row.used && row.isRigid() && !joint.broken && row.response() > 0) {
          row.setUpPosition(settings.maxCorrection());
          positions.rows.add(row);
          worst = Math.max(worst, row.error());
        }
      }
    }
    // Errors add up along a rope, so joints are held closer than contacts.
    if (worst <= settings.allowedOverlap() / 20) {
      return true;
    }
    positions.start();
    positions.pass();
    double turn = 0;
    for (Body body : bodies) {
      turn = Math.max(turn, Math.abs(body.correction.angle));
    }
    for (Body body : bodies) {
      body.shift.add(body.correction, turn > MAX_TURN ? MAX_TURN / turn : 1);
      body.correction.clear();
    }
    return false;
  }

  private void listRows(double seconds) {
    velocities.rows.clear();
    for (Constraint joint : joints) {
      for (Row row : joint.rows) {
        row.amount = 0;
        // A row has no response if it would turn two bodies that cannot be turned.
        if (row.used && row.response() > 0) {
          row.setUpVelocity(seconds);
          velocities.rows.add(row);
        }
      }
    }
  }
}
