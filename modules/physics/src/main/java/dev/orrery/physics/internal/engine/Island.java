package dev.orrery.physics.internal.engine;

import java.util.ArrayList;
import java.util.List;

/** Dynamic bodies that contacts and joints connect. They move, fall asleep and wake together. */
final class Island {
  /** A body with no contact and no joint sleeps only below this fraction of the sleep speeds. */
  private static final double FREE_BODY_FRACTION = 0.001;

  final List<Body> bodies = new ArrayList<>();

  private final ContactSolver contacts = new ContactSolver();
  private final JointSolver joints = new JointSolver();

  /** Becomes the island of an awake body, and wakes the others in it. */
  void gather(Body first) {
    bodies.clear();
    contacts.manifolds.clear();
    joints.joints.clear();
    join(first);
    // Breadth first, so that the joints of a rope stay near each other in the RowSolver.
    for (int next = 0; next < bodies.size(); next++) {
      Body body = bodies.get(next);
      for (int i = 0; i < body.fixtures.size(); i++) {
        gatherContacts(body, body.fixtures.get(i));
      }
      for (int i = 0; i < body.constraints.size(); i++) {
        Constraint joint = body.constraints.get(i);
        if (!joint.inIsland && !joint.broken) {
          joint.inIsland = true;
          joints.joints.add(joint);
          join(joint.other(body));
        }
      }
    }
    for (Constraint joint : joints.joints) {
      joint.inIsland = false;
    }
  }

  /** Computes each body's new velocity and its shift. */
  void solve(SolverSettings settings, double seconds) {
    boolean jointed = !joints.joints.isEmpty();
    boolean touching = !contacts.manifolds.isEmpty();
    contacts.planBounces(settings, seconds);
    joints.begin(seconds);
    for (Body body : bodies) {
      accelerate(body, settings, seconds);
    }
    if (jointed) {
      joints.prepare(bodies, seconds);
    }
    contacts.prepare(seconds);
    boolean solved = !jointed && !touching;
    for (int i = 0; i < settings.velocityIterations() && !solved; i++) {
      solved = jointed && joints.solveVelocities() && !touching;
      contacts.solveVelocities();
    }
    joints.finish(seconds);
    for (Body body : bodies) {
      body.limitSpeed(settings);
      body.shift.set(body.velocity, seconds);
    }
    solved = false;
    for (int i = 0; i < settings.positionIterations() && !solved; i++) {
      solved = !jointed || joints.solvePositions(bodies, settings);
      solved &= contacts.solvePositions(settings);
    }
    if (!isFinite()) {
      halt();
    }
    trySleep(settings, seconds, jointed || touching ? 1 : FREE_BODY_FRACTION);
  }

  private void gatherContacts(Body body, Fixture fixture) {
    for (int i = 0; i < fixture.pairs.size(); i++) {
      Pair pair = fixture.pairs.get(i);
      Body other = pair.otherBody(fixture);
      if (pair.isSensor() || other == body) {
        continue;
      }
      // Two dynamic bodies both come here, and the one that has fixture a adds the contact.
      if (pair.a == fixture || !other.dynamic) {
        for (int j = 0; j < pair.manifolds.size(); j++) {
          contacts.manifolds.add(pair.manifolds.get(j));
        }
      }
      join(other);
    }
  }

  private void join(Body body) {
    if (body.dynamic && !body.inIsland) {
      body.inIsland = true;
      if (body.asleep) {
        body.wake();
      }
      bodies.add(body);
    }
  }

  private static void accelerate(Body body, SolverSettings settings, double seconds) {
    body.resetInverseMass();
    Motion velocity = body.velocity;
    velocity.x +=
        seconds * (body.force.x * body.inverseMass + settings.gravityX() * body.gravityScale);
    velocity.y +=
        seconds * (body.force.y * body.inverseMass + settings.gravityY() * body.gravityScale);
    velocity.angle += seconds * body.force.angle * body.inverseInertia;
    double kept = Math.max(0, 1 - seconds * body.linearDamping);
    velocity.set(
        velocity.x * kept,
        velocity.y * kept,
        velocity.angle * Math.max(0, 1 - seconds * body.angularDamping));
    body.limitSpeed(settings);
  }

  private boolean isFinite() {
    for (Body body : bodies) {
      if (!body.velocity.isFinite() || !body.shift.isFinite()) {
        return false;
      }
    }
    return true;
  }

  /** Sizes or masses too extreme to calculate with must not spread beyond their island. */
  private void halt() {
    for (Body body : bodies) {
      body.velocity.clear();
      body.shift.clear();
    }
    for (Manifold manifold : contacts.manifolds) {
      for (int i = 0; i < 2; i++) {
        manifold.point(i).normalImpulse = 0;
        manifold.point(i).tangentImpulse = 0;
      }
    }
    joints.joints.forEach(Constraint::clearImpulses);
  }

  private void trySleep(SolverSettings settings, double seconds, double share) {
    double speed = settings.sleepSpeed() * share;
    double angularSpeed = settings.sleepAngularSpeed() * share;
    boolean ready = joints.joints.stream().noneMatch(Constraint::hasRunningMotor);
    for (Body body : bodies) {
      boolean resting =
          body.canSleep
              && body.velocity.length() < speed
              && Math.abs(body.velocity.angle) < angularSpeed
              && body.shift.length() < 4 * speed * seconds;
      body.restSeconds = resting ? body.restSeconds + seconds : 0;
      ready &= resting && body.restSeconds >= settings.sleepSeconds();
    }
    for (int i = 0; ready && i < bodies.size(); i++) {
      bodies.get(i).asleep = true;
      bodies.get(i).velocity.clear();
    }
  }
}
