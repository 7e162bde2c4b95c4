package dev.orrery.platformer.item;

import dev.orrery.world.Component;
import dev.orrery.world.field.Help;
import static java.util.Objects.requireNonNull;
import dev.orrery.world.Requires;
import dev.orrery.physics.Trigger;
import dev.orrery.managers.registration.ManagedComponent;
@ManagedComponent
@Requires(Trigger.class)
@Help("Shows a hint while the hero is near.")
public final class Sign extends Component {
  public String text = "Hello!";

  public boolean isBeingRead() {
    return !requireNonNull(ownerComponent(Trigger.class)).colliders().isEmpty();
  }
}
