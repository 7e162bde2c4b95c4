package dev.orrery.benchmarks.neighbours;

import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.spatial.Bounds;
import dev.orrery.spatial.Hits;
import dev.orrery.spatial.SpatialIndex;
import dev.orrery.spatial.SpatialModule;
import dev.orrery.spatial.SpatialQuery;
import dev.orrery.world.Transform;
import java.util.function.DoubleConsumer;

/** Each agent has a transform and {@link Bounds}, and is found through the {@link SpatialIndex}. */
final class BoundsNeighbours extends WorldSubject {
  private final SpatialQuery everything = world.module(SpatialIndex.class).query();
  private final Transform[] agents;
  private final float[] velocityX;
  private final float[] velocityY;
  private double total;

  BoundsNeighbours(int size) {
    super(new SpatialModule());
    Crowd crowd = new Crowd(size);
    velocityX = crowd.velocityX;
    velocityY = crowd.velocityY;
    agents = new Transform[size];
    for (int i = 0; i < size; i++) {
      Bounds point = world.createObject("").add(Bounds.class).setSphere(0);
      agents[i] = point.ownerTransform().setPosition(crowd.x[i], crowd.y[i]);
    }
    world.update(DT);
  }

  @Override
  public void step() {
    for (Transform agent : agents) {
      total += offsetsAround(agent.x(), agent.y());
    }
    int side = Crowd.sideFor(agents.length);
    for (int i = 0; i < agents.length; i++) {
      agents[i].setPosition(
          Crowd.moved(agents[i].x(), velocityX[i], side),
          Crowd.moved(agents[i].y(), velocityY[i], side));
    }
    world.update(DT);
  }

  private float offsetsAround(float x, float y) {
    Hits near = everything.sphere(x, y, 0, Crowd.RADIUS);
    float sum = 0;
    for (int i = 0; i < near.size(); i++) {
      Transform other = near.get(i).ownerTransform();
      sum += Math.abs(other.x() - x) + Math.abs(other.y() - y);
    }
    return sum;
  }

  @Override
  public void observe(DoubleConsumer values) {
    values.accept(total);
  }
}
