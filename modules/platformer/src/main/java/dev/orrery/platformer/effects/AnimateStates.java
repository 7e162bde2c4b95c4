package dev.orrery.platformer.effects;

import dev.orrery.libgdx.SpriteAnimator;
import dev.orrery.world.Component;
import dev.orrery.world.Requires;
import dev.orrery.world.OnMessage;
import dev.orrery.world.field.Help;
import dev.orrery.gameplay.StateMachine;
import static java.util.Objects.requireNonNull;
import dev.orrery.managers.registration.ManagedComponent;
@ManagedComponent
@Requires({StateMachine.class, SpriteAnimator.class})
@Help("Plays the clip that has the name of the state machine's state.")
final class AnimateStates extends Component {
  @OnMessage
  void on(StateMachine.Changed change) {
    requireNonNull(ownerComponent(SpriteAnimator.class)).restart(change.to());
  }
}
