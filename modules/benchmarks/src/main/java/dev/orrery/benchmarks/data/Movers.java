package dev.orrery.benchmarks.data;

import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.managers.Chunk;
import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Query;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.World;
import java.util.function.DoubleConsumer;

/** Makes and reads a world's objects that have a position and a velocity. */
public final class Movers {
  private static final ComponentSet MOVER = PositionManager.TYPE.and(VelocityManager.TYPE);

  public final Entities entities;
  public final PositionManager positions;
  public final VelocityManager velocities;
  public final Query all;

  public Movers(World world) {
    entities = world.module(Entities.class);
    positions = world.module(PositionManager.class);
    velocities = world.module(VelocityManager.class);
    all = entities.query(MOVER);
  }

  public long spawn(int object) {
    long id = entities.spawn(MOVER);
    positions.set(id, Seeds.x(object), Seeds.y(object));
    velocities.set(id, Seeds.speed(object), 1);
    return id;
  }

  /** Spawns the objects numbered from 0 in one call. */
  public long[] spawnBatch(int count) {
    int[] next = {0};
    return entities.spawn(MOVER, count, chunk -> next[0] = fill(chunk, next[0]));
  }

  private static int fill(Chunk chunk, int first) {
    float[] x = chunk.write(PositionManager.X);
    float[] y = chunk.write(PositionManager.Y);
    float[] velocityX = chunk.write(VelocityManager.X);
    float[] velocityY = chunk.write(VelocityManager.Y);
    int object = first;
    for (int row = chunk.start(), end = chunk.end(); row < end; row++, object++) {
      x[row] = Seeds.x(object);
      y[row] = Seeds.y(object);
      velocityX[row] = Seeds.speed(object);
      velocityY[row] = 1;
    }
    return object;
  }

  public void observe(DoubleConsumer values) {
    all.forEach(
        id -> {
          Position position = positions.require(id);
          Velocity velocity = velocities.require(id);
          values.accept(Seeds.digest(position.x(), position.y(), velocity.x(), velocity.y()));
        });
  }

  /** Position += velocity, for a query that has both. */
  public static void move(Chunk chunk, UpdateContext step) {
    float[] x = chunk.write(PositionManager.X);
    float[] y = chunk.write(PositionManager.Y);
    float[] velocityX = chunk.read(VelocityManager.X);
    float[] velocityY = chunk.read(VelocityManager.Y);
    float dt = step.delta();
    for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
      x[row] += velocityX[row] * dt;
      y[row] += velocityY[row] * dt;
    }
  }
}
