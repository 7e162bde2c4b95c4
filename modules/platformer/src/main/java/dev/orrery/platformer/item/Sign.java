package dev.orrery.platformer.item;

import static java.util.Objects.requireNonNull;

import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.physics.Trigger;
import dev.orrery.world.Component;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;

@ManagedComponent
@Requires(Trigger.class)
@Help("Shows a hint while the hero is near.")
public final class Sign extends Component {
  public String text = "Hello!";

  public boolean isBeingRead() {
    return !requireNonNull(ownerComponent(Trigger.class)).colliders().isEmpty();
  }
}
