package dev.orrery.draw;

import com.google.inject.Inject;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldModule;
import dev.orrery.world.asset.Assets;
import dev.orrery.world.spi.GuardPort;

/** Tells a world's draw list where steps and frames begin and end. */
final class Drawing extends WorldModule {
  private final DrawList list;

  @Inject
  Drawing(DrawList list, GuardPort guard, Assets assets) {
    this.list = list;
    list.joinWorld(guard::isAsync, assets);
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule
        .add("endStep", step -> list.endStep())
        .in(Phase.POST_TRANSFORM)
        .priority(Integer.MIN_VALUE);
    schedule
        .add("beginFrame", frame -> list.beginFrame())
        .in(Phase.PRESENT)
        .priority(Integer.MAX_VALUE);
    schedule
        .add("endFrame", frame -> list.endFrame())
        .in(Phase.PRESENT)
        .priority(Integer.MIN_VALUE);
  }

  @Override
  protected void onRestored() {
    list.clear(); // What the last step drew does not match the restored state.
  }
}
