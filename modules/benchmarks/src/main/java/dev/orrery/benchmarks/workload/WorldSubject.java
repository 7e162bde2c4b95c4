package dev.orrery.benchmarks.workload;

import com.google.inject.Guice;
import com.google.inject.Module;
import dev.orrery.world.RunMode;
import dev.orrery.world.WorkerPool;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;

/** A subject with an Orrery world, whose step is a whole {@code world.update} unless overridden. */
public abstract class WorldSubject implements Subject {
  protected final World world;

  /** Makes a simulation that runs on the calling thread alone. */
  protected WorldSubject(Module... modules) {
    this(1, modules);
  }

  protected WorldSubject(int threads, Module... modules) {
    Module pool = binder -> binder.bind(WorkerPool.class).toInstance(new WorkerPool(threads));
    world =
        Guice.createInjector(pool, com.google.inject.util.Modules.combine(modules))
            .getInstance(WorldFactory.class)
            .create(RunMode.SIMULATION);
  }

  @Override
  public void step() {
    world.update(DT);
  }

  @Override
  public final void close() {
    world.close();
  }
}
