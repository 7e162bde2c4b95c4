package dev.orrery.benchmarks.physics;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.orrery.benchmarks.workload.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/** The pile in libGDX's native Box2D, with the tiles on one body. No position is read back. */
final class Box2dPile implements Subject {
  private final World world;
  private final List<Body> bodies = new ArrayList<>();

  Box2dPile(int size) {
    GdxNativesLoader.load();
    Box2D.init();
    world = new World(new Vector2(0, -9.81f), false);
    PolygonShape box = new PolygonShape();
    CircleShape ball = new CircleShape();
    ball.setRadius(0.5f);
    BodyDef definition = new BodyDef();
    Body level = world.createBody(definition);
    for (Pile.Spot spot : Pile.tiles()) {
      box.setAsBox(0.5f, 0.5f, new Vector2(spot.x(), spot.y()), 0);
      level.createFixture(box, 0).setFriction(Pile.FRICTION);
    }
    box.setAsBox(0.5f, 0.5f);
    definition.type = BodyDef.BodyType.DynamicBody;
    for (Pile.Spot spot : Pile.bodies(size)) {
      definition.position.set(spot.x(), spot.y());
      Body body = world.createBody(definition);
      body.createFixture(spot.round() ? ball : box, 1).setFriction(Pile.FRICTION);
      bodies.add(body);
    }
    box.dispose();
    ball.dispose();
    for (int i = 0; i < Pile.SETTLING_STEPS; i++) {
      step();
    }
  }

  @Override
  public void step() {
    world.step(DT, Pile.ITERATIONS, Pile.ITERATIONS);
  }

  @Override
  public void observe(DoubleConsumer values) {
    bodies.forEach(body -> values.accept(body.getPosition().y));
  }

  @Override
  public void close() {
    world.dispose();
  }
}
