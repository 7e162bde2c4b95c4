package dev.orrery.platformer.platform;

import static java.util.Objects.requireNonNull;

import com.google.inject.Inject;
import dev.orrery.gameplay.StateMachine;
import dev.orrery.libgdx.Sprite;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.physics.RigidBody;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.platformer.hero.SteppedOn;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import org.joml.Vector2f;

@ManagedComponent
@Requires({RigidBody.class, Sprite.class, StateMachine.class})
@Help("Shakes when the hero stands on it, falls, and comes back.")
public final class LooseRock extends Component implements Updatable {
  private static final float SHAKES_PER_SECOND = 30;
  private static final float SHAKE_REACH = 0.03f;

  @Hidden private final Vector2f home = new Vector2f();

  private final Effects effects;

  @Inject
  LooseRock(Effects effects) {
    this.effects = effects;
  }

  @Override
  protected void onSimulationStarted() {
    home.set(ownerTransform().x(), ownerTransform().y());
  }

  @OnMessage
  void on(SteppedOn step) {
    if (states().fire("stepped on")) {
      effects.play(Effect.CRUMBLE);
    }
  }

  @OnMessage
  void on(StateMachine.Changed change) {
    RigidBody body = requireNonNull(ownerComponent(RigidBody.class));
    if (change.to().equals("fall")) {
      body.setMotion(RigidBody.Motion.DYNAMIC).setAngularVelocity(1);
    } else if (change.from().equals("fall")) {
      body.setMotion(RigidBody.Motion.KINEMATIC).setVelocity(0, 0).setAngularVelocity(0);
      ownerTransform().setPosition(home.x, home.y).setRotationZ(0).teleport();
    }
  }

  @Override
  public void update(float dt) {
    int side = (int) (states().secondsInState() * SHAKES_PER_SECOND) % 2 == 0 ? 1 : -1;
    float shake = states().isIn("shake") ? side * SHAKE_REACH : 0;
    requireNonNull(ownerComponent(Sprite.class)).pivotX = 0.5f + shake;
  }

  private StateMachine states() {
    return requireNonNull(ownerComponent(StateMachine.class));
  }
}
