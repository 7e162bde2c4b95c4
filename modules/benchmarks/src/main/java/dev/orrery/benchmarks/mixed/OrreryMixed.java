package dev.orrery.benchmarks.mixed;

import static dev.orrery.benchmarks.data.AccelerationManager.ACCELERATION;
import static dev.orrery.benchmarks.data.AccelerationManager.ACCELERATION_X;
import static dev.orrery.benchmarks.data.AccelerationManager.ACCELERATION_Y;
import static dev.orrery.benchmarks.data.AgeManager.AGE;
import static dev.orrery.benchmarks.data.AgeManager.AGE_SECONDS;
import static dev.orrery.benchmarks.data.HealthManager.HEALTH;
import static dev.orrery.benchmarks.data.HealthManager.HEALTH_POINTS;
import static dev.orrery.benchmarks.data.PositionManager.POSITION;
import static dev.orrery.benchmarks.data.PositionManager.POSITION_X;
import static dev.orrery.benchmarks.data.PositionManager.POSITION_Y;
import static dev.orrery.benchmarks.data.SpinManager.SPIN;
import static dev.orrery.benchmarks.data.SpinManager.SPIN_ANGLE;
import static dev.orrery.benchmarks.data.SpinManager.SPIN_RATE;
import static dev.orrery.benchmarks.data.VelocityManager.VELOCITY;
import static dev.orrery.benchmarks.data.VelocityManager.VELOCITY_X;
import static dev.orrery.benchmarks.data.VelocityManager.VELOCITY_Y;

import com.google.inject.Inject;
import dev.orrery.benchmarks.data.Acceleration;
import dev.orrery.benchmarks.data.Age;
import dev.orrery.benchmarks.data.DataModule;
import dev.orrery.benchmarks.data.Health;
import dev.orrery.benchmarks.data.Movers;
import dev.orrery.benchmarks.data.Position;
import dev.orrery.benchmarks.data.Spin;
import dev.orrery.benchmarks.data.Velocity;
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
    super(new DataModule(), binder -> WorldBinder.on(binder).module(Rules.class));
    for (int object = 0; object < size; object++) {
      long id = entities.spawn(POSITION);
      entities.manager(POSITION).set(id, new Position(Seeds.x(object), Seeds.y(object)));
      if (MixedWorkload.has(object, MixedWorkload.VELOCITY)) {
        entities.manager(VELOCITY).add(id, new Velocity(Seeds.speed(object), 1));
      }
      if (MixedWorkload.has(object, MixedWorkload.ACCELERATION)) {
        entities.manager(ACCELERATION).add(id, new Acceleration(2, -1));
      }
      if (MixedWorkload.has(object, MixedWorkload.HEALTH)) {
        entities.manager(HEALTH).add(id, new Health(Seeds.x(object)));
      }
      if (MixedWorkload.has(object, MixedWorkload.AGE)) {
        entities.manager(AGE).add(id, new Age(Seeds.y(object)));
      }
      if (MixedWorkload.has(object, MixedWorkload.SPIN)) {
        entities.manager(SPIN).add(id, new Spin(0, Seeds.speed(object)));
      }
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    observe(POSITION, POSITION_X, values);
    observe(POSITION, POSITION_Y, values);
    observe(HEALTH, HEALTH_POINTS, values);
    observe(SPIN, SPIN_ANGLE, values);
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
              entities.query(VELOCITY.and(ACCELERATION)).eachChunk(Rules::accelerate));
      UpdateFunction drag =
          schedule.add("drag", entities.query(VELOCITY).eachChunk(Rules::drag)).after(accelerate);
      schedule
          .add("move", entities.query(POSITION.and(VELOCITY)).eachChunk(Movers::move))
          .after(drag);
      schedule.add("turn", entities.query(SPIN).eachChunk(Rules::turn));
      UpdateFunction grow = schedule.add("grow", entities.query(AGE).eachChunk(Rules::grow));
      UpdateFunction wear =
          schedule.add("wear", entities.query(HEALTH.and(AGE)).eachChunk(Rules::wear)).after(grow);
      schedule.add("heal", entities.query(HEALTH).eachChunk(Rules::heal)).after(wear);
    }

    private static void accelerate(Chunk chunk, UpdateContext step) {
      float[] x = chunk.write(VELOCITY_X);
      float[] y = chunk.write(VELOCITY_Y);
      float[] gainX = chunk.read(ACCELERATION_X);
      float[] gainY = chunk.read(ACCELERATION_Y);
      float dt = step.delta();
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        x[row] += gainX[row] * dt;
        y[row] += gainY[row] * dt;
      }
    }

    private static void drag(Chunk chunk, UpdateContext step) {
      float[] x = chunk.write(VELOCITY_X);
      float[] y = chunk.write(VELOCITY_Y);
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        x[row] = MixedWorkload.dragged(x[row]);
        y[row] = MixedWorkload.dragged(y[row]);
      }
    }

    private static void turn(Chunk chunk, UpdateContext step) {
      float[] angle = chunk.write(SPIN_ANGLE);
      float[] rate = chunk.read(SPIN_RATE);
      float dt = step.delta();
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        angle[row] += rate[row] * dt;
      }
    }

    private static void grow(Chunk chunk, UpdateContext step) {
      float[] seconds = chunk.write(AGE_SECONDS);
      float dt = step.delta();
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        seconds[row] += dt;
      }
    }

    private static void wear(Chunk chunk, UpdateContext step) {
      float[] points = chunk.write(HEALTH_POINTS);
      float[] seconds = chunk.read(AGE_SECONDS);
      float dt = step.delta();
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        points[row] -= seconds[row] * dt;
      }
    }

    private static void heal(Chunk chunk, UpdateContext step) {
      float[] points = chunk.write(HEALTH_POINTS);
      float dt = step.delta();
      for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
        points[row] += dt;
      }
    }
  }
}
