package dev.orrery.platformer.item;

import com.google.inject.Inject;
import dev.orrery.libgdx.SpriteAnimator;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.physics.Trigger;
import dev.orrery.physics.TriggerEntered;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.platformer.hero.Hero;
import dev.orrery.platformer.score.Score;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;

@ManagedComponent
@Requires(Trigger.class)
@Help("Is collected when the hero touches it.")
public final class Pickup extends Component {
  enum Kind {
    COIN,
    GEM
  }

  Kind kind = Kind.COIN;

  private final Effects effects;
  private final Score score;

  @Inject
  Pickup(Effects effects, Score score) {
    this.effects = effects;
    this.score = score;
  }

  @Override
  protected void onSimulationStarted() {
    if (kind == Kind.GEM) {
      score.gemsOffered++;
    }
    SpriteAnimator animator = ownerComponent(SpriteAnimator.class);
    if (animator != null) {
      // Otherwise a row of coins turns as one, and all are edge-on at the same moment.
      animator.speed = 0.8f + 0.4f * world().random().nextFloat();
    }
  }

  @OnMessage
  void on(TriggerEntered entered) {
    if (Hero.of(entered) == null) {
      return;
    }
    if (kind == Kind.GEM) {
      score.gems++;
      effects.play(Effect.GEM, ownerTransform());
    } else {
      score.coins++;
      effects.play(Effect.COIN, ownerTransform());
    }
    owner().destroy();
  }
}
