package dev.orrery.benchmarks.data;

import static dev.orrery.benchmarks.data.PositionManager.POSITION;
import static dev.orrery.benchmarks.data.PositionManager.POSITION_X;
import static dev.orrery.benchmarks.data.PositionManager.POSITION_Y;
import static dev.orrery.benchmarks.data.VelocityManager.VELOCITY;
import static dev.orrery.benchmarks.data.VelocityManager.VELOCITY_X;
import static dev.orrery.benchmarks.data.VelocityManager.VELOCITY_Y;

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
  private static final ComponentSet MOVER = POSITION.and(VELOCITY);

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
    positions.set(id, new Position(Seeds.x(object), Seeds.y(object)));
    velocities.set(id, new Velocity(Seeds.speed(object), 1));
    return id;
  }

  /** Spawns the objects numbered from {@code first} in one call. */
  public long[] spawnBatch(int first, int count) {
    int[] next = {first};
    return entities.spawn(MOVER, count, chunk -> next[0] = fill(chunk, next[0]));
  }

  private static int fill(Chunk chunk, int first) {
    float[] x = chunk.write(POSITION_X);
    float[] y = chunk.write(POSITION_Y);
    float[] velocityX = chunk.write(VELOCITY_X);
    float[] velocityY = chunk.write(VELOCITY_Y);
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
    float[] x = chunk.write(POSITION_X);
    float[] y = chunk.write(POSITION_Y);
    float[] velocityX = chunk.read(VELOCITY_X);
    float[] velocityY = chunk.read(VELOCITY_Y);
    float dt = step.delta();
    for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
      x[row] += velocityX[row] * dt;
      y[row] += velocityY[row] * dt;
    }
  }
}
