package dev.orrery.sample.ship;

import com.google.inject.Inject;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.sample.state.Match;
import dev.orrery.world.WorldScoped;

/** Gives the ship its orders, from the keys or from the autopilot. */
@WorldScoped
public final class Helm {
  private final Input input;
  private final Match match;
  private final Autopilot autopilot;

  @Inject
  Helm(Input input, Match match, Autopilot autopilot) {
    this.input = input;
    this.match = match;
    this.autopilot = autopilot;
  }

  /** Returns whether the player holds any key that flies the ship. */
  public boolean isTouched() {
    return turn() != 0 || thrust() || input.isDown(KeyCode.SPACE);
  }

  Orders orders(Ship ship) {
    return match.autopilot
        ? autopilot.fly(ship)
        : new Orders(turn(), thrust(), input.isDown(KeyCode.SPACE));
  }

  private float turn() {
    return (isEitherDown(KeyCode.LEFT, KeyCode.A) ? 1 : 0)
        - (isEitherDown(KeyCode.RIGHT, KeyCode.D) ? 1 : 0);
  }

  private boolean thrust() {
    return isEitherDown(KeyCode.UP, KeyCode.W);
  }

  private boolean isEitherDown(KeyCode one, KeyCode other) {
    return input.isDown(one) || input.isDown(other);
  }
}
