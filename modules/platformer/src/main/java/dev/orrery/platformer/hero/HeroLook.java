package dev.orrery.platformer.hero;

import static java.util.Objects.requireNonNull;

import com.google.inject.Inject;
import dev.orrery.libgdx.AnimationEvent;
import dev.orrery.libgdx.Sprite;
import dev.orrery.libgdx.SpriteAnimator;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;

@ManagedComponent
@Requires({Sprite.class, SpriteAnimator.class})
@Help(
    "Shows what the hero above it does. It is on a child, so stretching it leaves the collider alone.")
final class HeroLook extends Component implements Updatable {
  private static final float MIN_RUN_SPEED = 0.5f;
  private static final float LANDING_STRETCH = -0.3f;
  private static final float STRETCH_PER_SPEED = 0.01f;
  private static final float RECOVERY_RATE = 14;

  @Hidden private float stretch;
  @Hidden private boolean airborne;

  private final Effects effects;

  @Inject
  HeroLook(Effects effects) {
    this.effects = effects;
  }

  @Override
  public void update(float dt) {
    Hero hero = owner().getUp(Hero.class);
    if (hero == null) {
      return;
    }
    HeroMotion motion = hero.motion();
    if (Math.abs(motion.speedX()) > MIN_RUN_SPEED) {
      requireNonNull(ownerComponent(Sprite.class)).flipX = motion.speedX() < 0;
    }
    requireNonNull(ownerComponent(SpriteAnimator.class))
        .play(hero.isHurt() ? "hurt" : clip(motion));
    squashAndStretch(motion, dt);
  }

  /** The run clip has this event on the frames in which a paw comes down. */
  @OnMessage
  void on(AnimationEvent step) {
    effects.play(Effect.STEP);
  }

  private static String clip(HeroMotion motion) {
    if (motion.isAirborne()) {
      return motion.speedY() > 0 ? "jump" : "fall";
    }
    if (motion.isCheering()) {
      return "cheer";
    }
    return Math.abs(motion.speedX()) > MIN_RUN_SPEED ? "run" : "idle";
  }

  private void squashAndStretch(HeroMotion motion, float dt) {
    if (airborne && !motion.isAirborne()) {
      stretch = LANDING_STRETCH;
    }
    airborne = motion.isAirborne();
    float wanted = airborne ? STRETCH_PER_SPEED * Math.abs(motion.speedY()) : 0;
    stretch += (wanted - stretch) * Math.min(1, RECOVERY_RATE * dt);
    ownerTransform().setScale(1 - stretch, 1 + stretch);
  }
}
