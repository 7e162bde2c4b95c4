package dev.orrery.platformer.enemy;

import static java.util.Objects.requireNonNull;

import dev.orrery.gameplay.StateMachine;
import dev.orrery.libgdx.Sprite;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.physics.CharacterMover;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import org.joml.Vector2f;

@ManagedComponent
@Requires({CharacterMover.class, Sprite.class, StateMachine.class})
@Help("Waits for the hero, crouches and leaps. Its next leap takes it back.")
public final class Frog extends Component implements Updatable {
  private static final float GRAVITY = 30;

  @InRange(min = 0)
  @MeasuredIn("m")
  float sight = 7;

  @InRange(min = 0)
  @MeasuredIn("m/s")
  float forwardSpeed = 3;

  @InRange(above = 0)
  @MeasuredIn("m/s")
  float upwardSpeed = 13;

  @Hidden private int direction = -1;

  private final transient Vector2f velocity = new Vector2f();

  @OnMessage
  void on(StateMachine.Changed change) {
    if (change.to().equals("leap")) {
      mover().setVelocity(direction * forwardSpeed, upwardSpeed);
    } else if (change.to().equals("rest")) {
      mover().setVelocity(0, 0);
      direction = -direction;
    }
  }

  @Override
  public void update(float dt) {
    CharacterMover mover = mover();
    mover.velocity(velocity);
    mover.setVelocity(velocity.x, velocity.y - GRAVITY * dt).moveAndSlide(dt);

    // An event that the present state has no transition for does nothing.
    StateMachine states = requireNonNull(ownerComponent(StateMachine.class));
    if (mover.isOnFloor()) {
      states.fire("landed");
    }
    if (Sight.toHero(this, sight, sight) != null) {
      states.fire("seen");
    }
    requireNonNull(ownerComponent(Sprite.class)).flipX = direction < 0;
  }

  private CharacterMover mover() {
    return requireNonNull(ownerComponent(CharacterMover.class));
  }
}
