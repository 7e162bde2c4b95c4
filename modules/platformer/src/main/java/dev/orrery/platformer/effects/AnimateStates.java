package dev.orrery.platformer.effects;

import static java.util.Objects.requireNonNull;

import dev.orrery.gameplay.StateMachine;
import dev.orrery.libgdx.SpriteAnimator;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;

@ManagedComponent
@Requires({StateMachine.class, SpriteAnimator.class})
@Help("Plays the clip that has the name of the state machine's state.")
final class AnimateStates extends Component {
  @OnMessage
  void on(StateMachine.Changed change) {
    requireNonNull(ownerComponent(SpriteAnimator.class)).restart(change.to());
  }
}
