package dev.orrery.benchmarks.physics;

import dev.orrery.benchmarks.workload.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.World;

/**
 * The pile in dyn4j's own world, set up as it runs fastest: the tiles share a body and never look
 * for each other, and fast impacts are not looked for.
 */
final class Dyn4jPile implements Subject {
  private final World<Body> world = new World<>();
  private final List<Body> bodies = new ArrayList<>();

  Dyn4jPile(int size) {
    Settings settings = world.getSettings();
    settings.setVelocityConstraintSolverIterations(Pile.ITERATIONS);
    settings.setPositionConstraintSolverIterations(Pile.ITERATIONS);
    settings.setAtRestDetectionEnabled(false);
    settings.setContinuousDetectionMode(ContinuousDetectionMode.NONE);
    world.setGravity(0, -9.81);
    Body level = new Body();
    for (Pile.Spot spot : Pile.tiles()) {
      Convex tile = Geometry.createSquare(1);
      tile.translate(spot.x(), spot.y());
      level.addFixture(tile, 1, Pile.FRICTION, 0);
    }
    level.setMassType(MassType.INFINITE);
    world.addBody(level);
    for (Pile.Spot spot : Pile.bodies(size)) {
      Body body = new Body();
      body.addFixture(
          spot.round() ? Geometry.createCircle(0.5) : Geometry.createSquare(1),
          1,
          Pile.FRICTION,
          0);
      body.setMass(MassType.NORMAL);
      body.translate(spot.x(), spot.y());
      world.addBody(body);
      bodies.add(body);
    }
    world.step(Pile.SETTLING_STEPS, DT);
  }

  @Override
  public void step() {
    world.step(1, DT);
  }

  @Override
  public void observe(DoubleConsumer values) {
    bodies.forEach(body -> values.accept(body.getTransform().getTranslationY()));
  }
}
