package dev.orrery.platformer.hero;

import static java.util.Objects.requireNonNull;

import com.google.inject.Inject;
import dev.orrery.draw.input.Actions;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.physics.CharacterMover;
import dev.orrery.physics.Collider;
import dev.orrery.platformer.controls.Controls;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.world.Component;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import org.joml.Vector2f;

/** Turns the player's input into running and jumping. The game's feel is in these numbers. */
@ManagedComponent
@Requires(CharacterMover.class)
@Help("Runs and jumps as the player says.")
public final class HeroMotion extends Component implements Updatable {
  /** A shorter fall is only a bump in the ground, and has no animation or sound. */
  private static final float BUMP_SECONDS = 0.08f;

  @InRange(min = 0)
  @MeasuredIn("m/s")
  float runSpeed = 7.5f;

  @InRange(min = 0)
  @MeasuredIn("m/s²")
  float groundAcceleration = 65;

  @InRange(min = 0)
  @MeasuredIn("m/s²")
  float airAcceleration = 45;

  @InRange(min = 0)
  @MeasuredIn("m/s")
  float jumpSpeed = 17;

  @InRange(min = 0)
  @MeasuredIn("m/s²")
  float gravity = 42;

  @InRange(min = 1)
  @Help("Multiplies gravity once the key is let go, so that a tap is a low jump.")
  float releaseFactor = 3;

  @InRange(min = 1)
  @Help("Multiplies gravity on the way down, so that a jump does not float.")
  float fallFactor = 1.3f;

  @InRange(min = 0)
  @MeasuredIn("m/s")
  float maxFallSpeed = 19;

  @InRange(min = 0)
  @MeasuredIn("s")
  @Help("A jump still works this long after running off a ledge.")
  float coyoteSeconds = 0.1f;

  @InRange(min = 0)
  @MeasuredIn("s")
  @Help("A jump that is pressed this long before landing still happens.")
  float bufferSeconds = 0.12f;

  @Hidden private float airSeconds;
  @Hidden private float coyoteLeft;
  @Hidden private float bufferLeft;
  @Hidden private boolean heightFollowsKey;
  @Hidden private boolean cheering;

  private final transient Vector2f velocity = new Vector2f();
  private final Actions actions;
  private final Effects effects;

  @Inject
  HeroMotion(Actions actions, Effects effects) {
    this.actions = actions;
    this.effects = effects;
  }

  public boolean isOnFloor() {
    return mover().isOnFloor();
  }

  public float speedX() {
    return mover().velocity(velocity).x;
  }

  public float speedY() {
    return mover().velocity(velocity).y;
  }

  /** Throws the hero up. It goes higher while jump is held, as off an enemy's back. */
  public void bounce() {
    launch(jumpSpeed * 1.1f);
    heightFollowsKey = true;
  }

  /** Throws the hero up to the same height whatever is held. */
  public void launch(float speed) {
    mover().setVelocity(speedX(), speed);
    coyoteLeft = 0;
    bufferLeft = 0;
    heightFollowsKey = false;
  }

  /** Stops listening to the player, for the end of a level. */
  public void cheer() {
    cheering = true;
  }

  boolean isAirborne() {
    return airSeconds > BUMP_SECONDS || (!isOnFloor() && speedY() > 0);
  }

  boolean isCheering() {
    return cheering;
  }

  void stop() {
    launch(0);
    mover().setVelocity(0, 0);
  }

  @Override
  public void update(float dt) {
    CharacterMover mover = mover();
    mover.setVelocity(run(dt), fall(dt));
    if (!cheering) {
      jumpOrDrop(dt);
    }
    mover.moveAndSlide(dt);

    Collider floor = mover.floor();
    if (floor != null) {
      if (airSeconds > BUMP_SECONDS) {
        effects.play(Effect.LAND, ownerTransform());
      }
      floor.owner().send(new SteppedOn());
    }
    airSeconds = floor == null ? airSeconds + dt : 0;
  }

  private float run(float dt) {
    float wanted = cheering ? 0 : runSpeed * actions.axis(Controls.MOVE);
    float maxChange = (isOnFloor() ? groundAcceleration : airAcceleration) * dt;
    return speedX() + Math.max(-maxChange, Math.min(maxChange, wanted - speedX()));
  }

  private float fall(float dt) {
    float factor = 1;
    if (speedY() < 0) {
      factor = fallFactor;
    } else if (heightFollowsKey && !actions.isDown(Controls.JUMP)) {
      factor = releaseFactor;
    }
    return Math.max(-maxFallSpeed, speedY() - factor * gravity * dt);
  }

  private void jumpOrDrop(float dt) {
    // A spring launches the hero while it is still on the floor, and a jump must not slow that.
    boolean standing = isOnFloor() && speedY() <= 0;
    boolean pressed = actions.wasPressed(Controls.JUMP);
    coyoteLeft = standing ? coyoteSeconds : coyoteLeft - dt;
    bufferLeft = pressed ? bufferSeconds : bufferLeft - dt;
    if ((standing || coyoteLeft > 0) && (pressed || bufferLeft > 0)) {
      launch(jumpSpeed);
      heightFollowsKey = true;
      effects.play(Effect.JUMP, ownerTransform());
    } else if (actions.wasPressed(Controls.DOWN)) {
      mover().dropThrough();
    }
  }

  private CharacterMover mover() {
    return requireNonNull(ownerComponent(CharacterMover.class));
  }
}
