package dev.orrery.benchmarks.move;

import com.google.inject.Inject;
import dev.orrery.benchmarks.data.DataRegistrations;
import dev.orrery.benchmarks.data.Movers;
import dev.orrery.benchmarks.data.PositionManager;
import dev.orrery.benchmarks.data.VelocityManager;
import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Query;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

final class OrreryMove extends WorldSubject {
  private final Movers movers = new Movers(world);

  OrreryMove(int size) {
    super(new DataRegistrations(), binder -> WorldBinder.on(binder).module(Motion.class));
    IntStream.range(0, size).forEach(movers::spawn);
  }

  static final class Motion extends WorldModule {
    private final Query moving;

    @Inject
    Motion(Entities entities) {
      moving = entities.query(PositionManager.TYPE.and(VelocityManager.TYPE));
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("move", moving.eachChunk(Movers::move)).whenSimulating();
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    movers.observe(values);
  }
}
