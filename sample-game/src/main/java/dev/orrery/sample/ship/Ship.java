package dev.orrery.sample.ship;

import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.managers.registration.Registered;
import dev.orrery.managers.registration.Role;
import dev.orrery.sample.arena.Angles;
import dev.orrery.sample.arena.Drift;
import dev.orrery.sample.art.Explosions;
import dev.orrery.sample.art.Particles;
import dev.orrery.sample.art.Shape;
import dev.orrery.sample.combat.Gun;
import dev.orrery.sample.combat.Hit;
import dev.orrery.sample.combat.Pickup;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Transform;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import org.jspecify.annotations.Nullable;

/** Turns, thrusts and fires as the {@link Helm} orders, and explodes when it is hit. */
@ManagedComponent(manager = ShipManager.class)
public final class Ship extends Component implements Updatable {
  @Registered(Role.MESSAGE)
  record WornOff(Pickup.Kind boost) {}

  private static final Color EXHAUST = Color.rgb(0xff9a3c);
  private static final float BOOST_SECONDS = 12;
  private static final float SHIELD_SECONDS = 8;
  private static final int NOVA_SHOTS = 40;

  @InRange(min = 0)
  @MeasuredIn("rad/s")
  public float turnSpeed = 4.2f;

  @InRange(min = 0)
  @MeasuredIn("m/s²")
  public float acceleration = 26;

  @InRange(min = 0)
  @Help("The share of its speed that it loses in a second.")
  public float drag = 0.9f;

  // The prefab points these at components of the ship's children.
  public @Nullable Shape flame;
  public @Nullable Shield shield;

  private final transient Helm helm;
  private final transient Particles particles;
  private final transient Explosions explosions;

  @Inject
  Ship(Helm helm, Particles particles, Explosions explosions) {
    this.helm = helm;
    this.particles = particles;
    this.explosions = explosions;
  }

  @Override
  public void update(float dt) {
    Orders orders = helm.orders(this);
    Transform transform = ownerTransform().rotateZ(orders.turn() * turnSpeed * dt);
    Drift drift = owner().require(Drift.class);
    drift.vx -= drift.vx * drag * dt;
    drift.vy -= drift.vy * drag * dt;
    if (orders.thrust()) {
      float heading = transform.globalRotationZ();
      drift.push(heading, acceleration * dt);
      float x = transform.globalX() - Angles.cos(heading);
      float y = transform.globalY() - Angles.sin(heading);
      particles.spray(x, y, heading + Angles.TURN / 2, 0.6f, 12, 3, EXHAUST);
    }
    if (flame != null) {
      flame.setEnabled(orders.thrust());
      flame.ownerTransform().setScale(0.8f + world().random().nextFloat(), 1);
    }
    if (orders.fire()) {
      owner().require(Gun.class).trigger();
    }
  }

  @OnMessage
  void on(Hit hit) {
    if (shield == null || !shield.isUp()) {
      explosions.explode(owner(), 1);
    }
  }

  @OnMessage
  void on(WornOff worn) {
    setBoosted(worn.boost(), false);
  }

  void collect(Pickup pickup) {
    switch (pickup.kind) {
      case WIDE, RAPID -> boost(pickup.kind);
      case NOVA -> owner().require(Gun.class).fire(NOVA_SHOTS, Angles.TURN / NOVA_SHOTS);
      case SHIELD -> {
        if (shield != null) {
          shield.raise(SHIELD_SECONDS);
        }
      }
    }
    explosions.explode(pickup.owner(), 0.1f);
  }

  private void boost(Pickup.Kind kind) {
    // A second pickup of a kind only restarts the timer.
    if (!cancelPost(new WornOff(kind))) {
      setBoosted(kind, true);
    }
    post(new WornOff(kind), BOOST_SECONDS);
  }

  private void setBoosted(Pickup.Kind kind, boolean boosted) {
    Gun gun = owner().require(Gun.class);
    if (kind == Pickup.Kind.WIDE) {
      gun.barrels += boosted ? 2 : -2;
    } else {
      gun.reloadSeconds *= boosted ? 0.5f : 2;
    }
  }

  float speed() {
    Drift drift = owner().require(Drift.class);
    return (float) StrictMath.hypot(drift.vx, drift.vy);
  }
}
