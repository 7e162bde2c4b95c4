package dev.orrery.benchmarks.neighbours;

import com.google.inject.Inject;
import dev.orrery.benchmarks.data.DataRegistrations;
import dev.orrery.benchmarks.data.Movers;
import dev.orrery.benchmarks.data.PositionManager;
import dev.orrery.benchmarks.data.VelocityManager;
import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.managers.Chunk;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Query;
import dev.orrery.spatial.Neighbours;
import dev.orrery.spatial.PointGrid;
import dev.orrery.spatial.SpatialIndex;
import dev.orrery.spatial.SpatialModule;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.util.function.DoubleConsumer;

/** Data components and a {@link PointGrid}, on one thread like the other subjects. */
final class OrreryNeighbours extends WorldSubject {
  private final Walking walking = world.module(Walking.class);

  OrreryNeighbours(int size) {
    super(
        new DataRegistrations(),
        new SpatialModule(),
        binder -> WorldBinder.on(binder).module(Walking.class));
    Crowd crowd = new Crowd(size);
    walking.side = crowd.side;
    Movers movers = new Movers(world);
    long[] ids = movers.spawnBatch(size);
    for (int i = 0; i < size; i++) {
      movers.positions.set(ids[i], crowd.x[i], crowd.y[i]);
      movers.velocities.set(ids[i], crowd.velocityX[i], crowd.velocityY[i]);
    }
  }

  static final class Walking extends WorldModule {
    private final Query agents;
    private final PointGrid grid;
    int side;
    double total;

    @Inject
    Walking(Entities entities, SpatialIndex index) {
      agents = entities.query(PositionManager.TYPE.and(VelocityManager.TYPE));
      grid = index.grid(agents, Crowd.RADIUS, PositionManager.X, PositionManager.Y);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("sort", step -> grid.refresh());
      schedule.add("walk", agents.eachChunk(this::walk)).in(Phase.ASYNC);
    }

    private void walk(Chunk chunk, UpdateContext step) {
      float[] x = chunk.write(PositionManager.X);
      float[] y = chunk.write(PositionManager.Y);
      float[] velocityX = chunk.read(VelocityManager.X);
      float[] velocityY = chunk.read(VelocityManager.Y);
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        total += offsetsAround(x[row], y[row]);
        x[row] = Crowd.moved(x[row], velocityX[row], side);
        y[row] = Crowd.moved(y[row], velocityY[row], side);
      }
    }

    private float offsetsAround(float x, float y) {
      Neighbours near = grid.sphere(x, y, 0, Crowd.RADIUS);
      float sum = 0;
      for (int i = 0; i < near.size(); i++) {
        sum += Math.abs(near.x(i) - x) + Math.abs(near.y(i) - y);
      }
      return sum;
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    values.accept(walking.total);
  }
}
