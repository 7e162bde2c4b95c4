package dev.orrery.benchmarks.mixed;

import com.google.inject.Inject;
import dev.orrery.benchmarks.data.Acceleration;
import dev.orrery.benchmarks.data.AccelerationManager;
import dev.orrery.benchmarks.data.Age;
import dev.orrery.benchmarks.data.AgeManager;
import dev.orrery.benchmarks.data.DataRegistrations;
import dev.orrery.benchmarks.data.Health;
import dev.orrery.benchmarks.data.HealthManager;
import dev.orrery.benchmarks.data.Movers;
import dev.orrery.benchmarks.data.Position;
import dev.orrery.benchmarks.data.PositionManager;
import dev.orrery.benchmarks.data.Spin;
import dev.orrery.benchmarks.data.SpinManager;
import dev.orrery.benchmarks.data.Velocity;
import dev.orrery.benchmarks.data.VelocityManager;
import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.managers.Chunk;
import dev.orrery.managers.Column;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.UpdateFunction;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.util.function.DoubleConsumer;

final class OrreryMixed extends WorldSubject {
  private final Entities entities = world.module(Entities.class);

  OrreryMixed(int size) {
    super(new DataRegistrations(), binder -> WorldBinder.on(binder).module(Rules.class));
    for (int object = 0; object < size; object++) {
      long id = entities.spawn(PositionManager.TYPE);
      entities
          .manager(PositionManager.TYPE)
          .set(id, new Position(Seeds.x(object), Seeds.y(object)));
      if (MixedWorkload.has(object, MixedWorkload.VELOCITY)) {
        entities.manager(VelocityManager.TYPE).add(id, new Velocity(Seeds.speed(object), 1));
      }
      if (MixedWorkload.has(object, MixedWorkload.ACCELERATION)) {
        entities.manager(AccelerationManager.TYPE).add(id, new Acceleration(2, -1));
      }
      if (MixedWorkload.has(object, MixedWorkload.HEALTH)) {
        entities.manager(HealthManager.TYPE).add(id, new Health(Seeds.x(object)));
      }
      if (MixedWorkload.has(object, MixedWorkload.AGE)) {
        entities.manager(AgeManager.TYPE).add(id, new Age(Seeds.y(object)));
      }
      if (MixedWorkload.has(object, MixedWorkload.SPIN)) {
        entities.manager(SpinManager.TYPE).add(id, new Spin(0, Seeds.speed(object)));
      }
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    observe(PositionManager.TYPE, PositionManager.X, values);
    observe(PositionManager.TYPE, PositionManager.Y, values);
    observe(HealthManager.TYPE, HealthManager.POINTS, values);
    observe(SpinManager.TYPE, SpinManager.ANGLE, values);
  }

  private void observe(DataType<?> type, Column<float[]> column, DoubleConsumer values) {
    entities
        .query(type)
        .forEachChunk(
            chunk -> {
              for (int row = chunk.start(); row < chunk.end(); row++) {
                values.accept(chunk.read(column)[row]);
              }
            });
  }

  static final class Rules extends WorldModule {
    private final Entities entities;

    @Inject
    Rules(Entities entities) {
      this.entities = entities;
    }

    @Override
    protected void initialize(Schedule schedule) {
      UpdateFunction accelerate =
          schedule.add(
              "accelerate",
              entities
                  .query(VelocityManager.TYPE.and(AccelerationManager.TYPE))
                  .eachChunk(Rules::accelerate));
      UpdateFunction drag =
          schedule
              .add("drag", entities.query(VelocityManager.TYPE).eachChunk(Rules::drag))
              .after(accelerate);
      schedule
          .add(
              "move",
              entities
                  .query(PositionManager.TYPE.and(VelocityManager.TYPE))
                  .eachChunk(Movers::move))
          .after(drag);
      schedule.add("turn", entities.query(SpinManager.TYPE).eachChunk(Rules::turn));
      UpdateFunction grow =
          schedule.add("grow", entities.query(AgeManager.TYPE).eachChunk(Rules::grow));
      UpdateFunction wear =
          schedule
              .add(
                  "wear",
                  entities.query(HealthManager.TYPE.and(AgeManager.TYPE)).eachChunk(Rules::wear))
              .after(grow);
      schedule.add("heal", entities.query(HealthManager.TYPE).eachChunk(Rules::heal)).after(wear);
    }

    private static void accelerate(Chunk chunk, UpdateContext step) {
      float[] x = chunk.write(VelocityManager.X);
      float[] y = chunk.write(VelocityManager.Y);
      float[] gainX = chunk.read(AccelerationManager.X);
      float[] gainY = chunk.read(AccelerationManager.Y);
      float dt = step.delta();
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        x[row] += gainX[row] * dt;
        y[row] += gainY[row] * dt;
      }
    }

    private static void drag(Chunk chunk, UpdateContext step) {
      float[] x = chunk.write(VelocityManager.X);
      float[] y = chunk.write(VelocityManager.Y);
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        x[row] = MixedWorkload.dragged(x[row]);
        y[row] = MixedWorkload.dragged(y[row]);
      }
    }

    private static void turn(Chunk chunk, UpdateContext step) {
      float[] angle = chunk.write(SpinManager.ANGLE);
      float[] rate = chunk.read(SpinManager.RATE);
      float dt = step.delta();
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        angle[row] += rate[row] * dt;
      }
    }

    private static void grow(Chunk chunk, UpdateContext step) {
      float[] seconds = chunk.write(AgeManager.SECONDS);
      float dt = step.delta();
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        seconds[row] += dt;
      }
    }

    private static void wear(Chunk chunk, UpdateContext step) {
      float[] points = chunk.write(HealthManager.POINTS);
      float[] seconds = chunk.read(AgeManager.SECONDS);
      float dt = step.delta();
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        points[row] -= seconds[row] * dt;
      }
    }

    private static void heal(Chunk chunk, UpdateContext step) {
      float[] points = chunk.write(HealthManager.POINTS);
      float dt = step.delta();
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        points[row] += dt;
      }
    }
  }
}
