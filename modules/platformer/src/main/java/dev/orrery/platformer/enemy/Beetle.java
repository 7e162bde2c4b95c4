package dev.orrery.platformer.enemy;

import static java.util.Objects.requireNonNull;

import com.google.inject.Inject;
import dev.orrery.gameplay.StateMachine;
import dev.orrery.libgdx.Sprite;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.physics.CharacterMover;
import dev.orrery.physics.Physics;
import dev.orrery.physics.RayHit;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.world.Component;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import org.joml.Vector2f;

@ManagedComponent
@Requires({CharacterMover.class, Sprite.class, StateMachine.class})
@Help("Walks to and fro, and charges at a hero that it sees.")
public final class Beetle extends Component implements Updatable {
  private static final float GRAVITY = 40;

  @InRange(min = 0)
  @MeasuredIn("m")
  @Help("How far it walks to each side. It turns sooner at a wall or a ledge.")
  float range = 3;

  @InRange(min = 0)
  @MeasuredIn("m/s")
  float walkSpeed = 1.6f;

  @InRange(min = 0)
  @MeasuredIn("m/s")
  float chargeSpeed = 5.5f;

  @InRange(min = 0)
  @MeasuredIn("m")
  float sight = 5;

  /** How far it is to the right of where it started. */
  @Hidden float offset;

  @Hidden private int direction = -1;

  private final transient Vector2f scratch = new Vector2f();
  private final Physics physics;
  private final Effects effects;

  @Inject
  Beetle(Physics physics, Effects effects) {
    this.physics = physics;
    this.effects = effects;
  }

  @Override
  public void update(float dt) {
    StateMachine states = requireNonNull(ownerComponent(StateMachine.class));
    CharacterMover mover = requireNonNull(ownerComponent(CharacterMover.class));
    float speed = 0;
    if (states.isIn("walk")) {
      speed = walkSpeed;
      if (isBlocked(mover) || offset * direction > range) {
        direction = -direction;
      } else if (seesHero()) {
        states.fire("seen");
        effects.play(Effect.ALERT);
      }
    } else if (states.isIn("charge")) {
      speed = chargeSpeed;
      if (isBlocked(mover)) {
        states.fire("blocked");
      }
    }
    float before = ownerTransform().x();
    mover.setVelocity(direction * speed, mover.velocity(scratch).y - GRAVITY * dt).moveAndSlide(dt);
    offset += ownerTransform().x() - before;
    requireNonNull(ownerComponent(Sprite.class)).flipX = direction < 0;
  }

  private boolean seesHero() {
    Vector2f toHero = Sight.toHero(this, sight, 1);
    return toHero != null && toHero.x * direction > 0;
  }

  private boolean isBlocked(CharacterMover mover) {
    if (mover.isOnWall() && mover.wallNormal(scratch).x * direction < 0) {
      return true;
    }
    float ahead = ownerTransform().globalX() + 0.4f * direction;
    RayHit ground =
        physics.raycast(
            ahead, ownerTransform().globalY(), 0, -1, 1.5f, physics.categories("level"));
    return mover.isOnFloor() && ground == null;
  }
}
