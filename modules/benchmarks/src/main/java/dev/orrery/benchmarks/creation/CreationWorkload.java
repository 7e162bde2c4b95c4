package dev.orrery.benchmarks.creation;

import com.google.inject.Guice;
import dev.orrery.benchmarks.workload.RoundTrip;
import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Creates a world with 50 managers and closes it. Here an "object" is a manager. */
public final class CreationWorkload {
  private CreationWorkload() {}

  public static Workload create() {
    return Workload.named("create-world")
        .onlyAt(Parts.TYPES.size())
        .subject("orrery", size -> new Creation())
        .target(Target.underMilliseconds(1));
  }

  private static final class Creation implements RoundTrip {
    private final WorldFactory worlds =
        Guice.createInjector(
                binder ->
                    Parts.TYPES.forEach(
                        type ->
                            ComponentBinder.on(binder).simple(type, UpdateType.WHEN_SIMULATING)))
            .getInstance(WorldFactory.class);
    private @Nullable World world;

    // The first update is included, so that nothing is left for it to set up.
    @Override
    public void change() {
      world = worlds.create(RunMode.SIMULATION);
      world.update(DT);
    }

    @Override
    public void changeBack() {
      Objects.requireNonNull(world).close();
      world = null;
    }

    @Override
    public void state(DoubleConsumer values) {
      values.accept(world == null ? 0 : world.updateFunctions().size());
    }
  }
}
