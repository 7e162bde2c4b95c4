package dev.orrery.benchmarks.spatial;

import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.spatial.Bounds;
import dev.orrery.spatial.SpatialIndex;
import dev.orrery.spatial.SpatialModule;
import dev.orrery.spatial.SpatialQuery;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import java.util.function.DoubleConsumer;

final class OrrerySpatial extends WorldSubject {
  private final SpatialQuery everything = world.module(SpatialIndex.class).query();
  private final Swarm swarm;
  private final Transform[] transforms;
  private long hits;

  OrrerySpatial(Swarm swarm) {
    super(new SpatialModule());
    this.swarm = swarm;
    transforms = new Transform[swarm.size];
    for (int i = 0; i < swarm.size; i++) {
      GameObject object = world.createObject("");
      object.add(Bounds.class).setSphere(Swarm.RADIUS);
      transforms[i] = object.transform().setPosition(swarm.x[i], swarm.y[i], swarm.z[i]);
    }
    world.update(DT);
  }

  @Override
  public void step() {
    swarm.advance();
    for (int i = 0; i < swarm.moving; i++) {
      transforms[i].setPosition(swarm.x[i], swarm.y[i], swarm.z[i]);
    }
    world.update(DT);
    for (int query = 0; query < Swarm.QUERIES; query++) {
      int i = swarm.nextSearcher();
      hits += everything.sphere(swarm.x[i], swarm.y[i], swarm.z[i], Swarm.QUERY_RADIUS).size();
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    values.accept((double) hits);
  }
}
