package dev.orrery.platformer.level;

import com.google.inject.Inject;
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

@ManagedComponent
@Requires(Trigger.class)
@Help("Ends the level when the hero reaches it.")
public final class Goal extends Component {
  private final Effects effects;

  @Inject
  Goal(Effects effects) {
    this.effects = effects;
  }

  @OnMessage
  void on(TriggerEntered entered) {
    Hero hero = Hero.of(entered);
    Level level = Level.in(world());
    if (hero != null && level != null) {
      hero.motion().cheer();
      level.win();
      effects.play(Effect.GOAL, ownerTransform());
      setEnabled(false);
    }
  }
}
