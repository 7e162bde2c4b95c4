package dev.orrery.libgdx;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;

/** Advances the animators late in a step, after the game has chosen their clips. */
final class SpriteAnimatorManager extends ComponentManager<SpriteAnimator> {
  private static final int LATE = -1000;

  private final SpriteImages images;

  @Inject
  SpriteAnimatorManager(SpriteImages images) {
    super(SpriteAnimator.class);
    this.images = images;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("advance", this::advance).in(Phase.POST_ASYNC).priority(LATE).whenSimulating();
  }

  private void advance(UpdateContext step) {
    for (SpriteAnimator animator : active()) {
      animator.advance(step.delta(), images);
    }
  }
}
