package dev.orrery.platformer.enemy;

import com.google.inject.Inject;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.physics.Trigger;
import dev.orrery.physics.TriggerEntered;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.platformer.hero.Hero;
import dev.orrery.platformer.hero.HeroMotion;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;

@ManagedComponent
@Requires(Trigger.class)
@Help("Hurts the hero who runs into it, and is beaten by one who lands on it.")
public final class Enemy extends Component {
  /** A hero this far above wins even on the way up. Close calls go to the player. */
  private static final float SAFE_HEIGHT = 0.5f;

  private final Effects effects;

  @Inject
  Enemy(Effects effects) {
    this.effects = effects;
  }

  @OnMessage
  void on(TriggerEntered entered) {
    Hero hero = Hero.of(entered);
    if (hero == null) {
      return;
    }
    float height = hero.ownerTransform().globalY() - ownerTransform().globalY();
    HeroMotion motion = hero.motion();
    if (!motion.isOnFloor() && height > (motion.speedY() < 0 ? 0 : SAFE_HEIGHT)) {
      motion.bounce();
      effects.play(Effect.STOMP, ownerTransform());
      owner().destroy();
    } else {
      hero.hurt();
    }
  }
}
