package dev.orrery.draw.input;

import com.google.inject.Inject;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldModule;

/** Takes the copy of the actions that a step reads, before the game's update functions run. */
final class ActionsLatch extends WorldModule {
  private final Actions actions;

  @Inject
  ActionsLatch(Actions actions) {
    this.actions = actions;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("beginStep", step -> actions.beginStep()).priority(Integer.MAX_VALUE);
  }
}
