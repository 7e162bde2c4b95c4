package dev.orrery.platformer.enemy;

import static java.util.Objects.requireNonNull;

import com.google.inject.Inject;
import dev.orrery.gameplay.StateMachine;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.world.Component;
import dev.orrery.world.Requires;
import dev.orrery.world.Transform;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import org.joml.Vector2f;

@ManagedComponent
@Requires(StateMachine.class)
@Help("Sleeps until the hero passes below, swoops at that spot, and flies home.")
public final class Bat extends Component implements Updatable {
  @InRange(min = 0)
  @MeasuredIn("m")
  @Help("How far it looks to each side. It looks twice as far down.")
  float sight = 4;

  @InRange(above = 0)
  @MeasuredIn("m/s")
  float swoopSpeed = 6.5f;

  @InRange(above = 0)
  @MeasuredIn("m/s")
  float returnSpeed = 3;

  @Hidden private final Vector2f home = new Vector2f();
  @Hidden private final Vector2f target = new Vector2f();

  private final Effects effects;

  @Inject
  Bat(Effects effects) {
    this.effects = effects;
  }

  @Override
  protected void onSimulationStarted() {
    home.set(ownerTransform().x(), ownerTransform().y());
  }

  @Override
  public void update(float dt) {
    StateMachine states = requireNonNull(ownerComponent(StateMachine.class));
    switch (states.state()) {
      case "sleep" -> watch(states);
      case "swoop" -> fly(states, target, swoopSpeed * dt);
      case "return" -> fly(states, home, returnSpeed * dt);
      default -> {} // The other states only wait for their time to pass.
    }
  }

  private void watch(StateMachine states) {
    Vector2f toHero = Sight.toHero(this, sight, 2 * sight);
    if (toHero != null && toHero.y < 0) {
      home.add(toHero, target);
      states.fire("seen");
      effects.play(Effect.ALERT);
    }
  }

  private void fly(StateMachine states, Vector2f goal, float reach) {
    Transform place = ownerTransform();
    float distance = goal.distance(place.x(), place.y());
    if (distance <= reach) {
      place.setPosition(goal.x, goal.y);
      states.fire("arrived");
    } else {
      place.translate(
          (goal.x - place.x()) * reach / distance, (goal.y - place.y()) * reach / distance);
    }
  }
}
