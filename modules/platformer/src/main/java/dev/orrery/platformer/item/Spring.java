package dev.orrery.platformer.item;

import static java.util.Objects.requireNonNull;

import com.google.inject.Inject;
import dev.orrery.libgdx.AnimationFinished;
import dev.orrery.libgdx.SpriteAnimator;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.physics.Trigger;
import dev.orrery.physics.TriggerEntered;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.platformer.hero.Hero;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;

@ManagedComponent
@Requires({Trigger.class, SpriteAnimator.class})
@Help("Throws the hero up.")
final class Spring extends Component {
  @InRange(min = 0)
  @MeasuredIn("m/s")
  float speed = 25;

  private final Effects effects;

  @Inject
  Spring(Effects effects) {
    this.effects = effects;
  }

  @OnMessage
  void on(TriggerEntered entered) {
    Hero hero = Hero.of(entered);
    if (hero != null) {
      hero.motion().launch(speed);
      effects.play(Effect.SPRING);
      requireNonNull(ownerComponent(SpriteAnimator.class)).restart("bounce");
    }
  }

  @OnMessage
  void on(AnimationFinished finished) {
    requireNonNull(ownerComponent(SpriteAnimator.class)).play("rest");
  }
}
