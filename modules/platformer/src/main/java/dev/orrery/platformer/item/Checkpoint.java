package dev.orrery.platformer.item;

import static java.util.Objects.requireNonNull;

import com.google.inject.Inject;
import dev.orrery.gameplay.StateMachine;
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
@Requires({Trigger.class, StateMachine.class})
@Help("Lights up when the hero passes, who then comes back here after a tumble.")
final class Checkpoint extends Component {
  private final Effects effects;

  @Inject
  Checkpoint(Effects effects) {
    this.effects = effects;
  }

  @OnMessage
  void on(TriggerEntered entered) {
    Hero hero = Hero.of(entered);
    if (hero != null && requireNonNull(ownerComponent(StateMachine.class)).fire("passed")) {
      hero.setCheckpoint(ownerTransform());
      effects.play(Effect.CHECKPOINT, ownerTransform());
    }
  }
}
