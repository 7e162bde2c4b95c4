package dev.orrery.sample.arena;

import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.managers.registration.Registered;
import dev.orrery.managers.registration.Role;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;

/** Destroys its object after a time. It sleeps on a timer, and so costs nothing until then. */
@ManagedComponent
public final class Fuse extends Component {
  @Registered(Role.MESSAGE)
  record BurntDown() {}

  public float seconds = 1;

  @Override
  protected void onSimulationStarted() {
    post(new BurntDown(), seconds);
  }

  @OnMessage
  void on(BurntDown message) {
    owner().destroy();
  }
}
