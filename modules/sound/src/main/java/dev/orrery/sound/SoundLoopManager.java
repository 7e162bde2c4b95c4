package dev.orrery.sound;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;

/** Counts how long each loop has played. */
final class SoundLoopManager extends ComponentManager<SoundLoop> {
  @Inject
  SoundLoopManager() {
    super(SoundLoop.class);
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("advance", this::advance).in(Phase.POST_TRANSFORM).whenSimulating();
  }

  private void advance(UpdateContext step) {
    for (SoundLoop loop : active()) {
      loop.advance(step.realDelta());
    }
  }
}
