package dev.orrery.sample.ship;

import com.google.inject.Inject;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.sample.art.Shape;
import dev.orrery.world.Component;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;

/** Protects the ship for a time, and shows its object's shape meanwhile. */
@ManagedComponent(manager = ShieldManager.class)
public final class Shield extends Component implements Updatable {
  private static final float WARNING_SECONDS = 1.2f;

  @InRange
  @MeasuredIn("s")
  @Help("The time that it has left. A new ship starts with its shield up.")
  public float seconds = 3;

  private final transient ShieldManager shields;

  @Inject
  Shield(ShieldManager shields) {
    this.shields = shields;
  }

  public boolean isUp() {
    return seconds > 0;
  }

  /** Raises the shield for at least this long. */
  public void raise(float time) {
    seconds = Math.max(seconds, time);
    shields.wake(this);
  }

  @Override
  protected void onSimulationStarted() {
    shields.wake(this);
  }

  @Override
  public void update(float dt) {
    seconds = Math.max(0, seconds - dt);
    boolean blinkedOff = seconds < WARNING_SECONDS && seconds % 0.2f < 0.1f;
    owner().require(Shape.class).setEnabled(!blinkedOff);
    if (!isUp()) {
      shields.sleep(this);
    }
  }
}
