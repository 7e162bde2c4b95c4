package dev.orrery.sample.combat;

import com.google.inject.Inject;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.sample.arena.Angles;
import dev.orrery.sample.arena.Drift;
import dev.orrery.sample.arena.Spawner;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;

/** Fires shots along its object's x axis, as fast as it can reload. */
@ManagedComponent
public final class Gun extends Component implements Updatable {
  private static final float FAN = 0.13f;

  @FileTypes("prefab.json")
  public AssetPath shot = new AssetPath("prefabs/shot.prefab.json");

  @InRange(min = 0)
  @MeasuredIn("s")
  public float reloadSeconds = 0.2f;

  @InRange
  @MeasuredIn("m/s")
  public float shotSpeed = 42;

  @InRange(min = 0)
  public int barrels = 1;

  @InRange
  @MeasuredIn("m")
  @Help("How far ahead of the object shots appear.")
  public float muzzle = 1.2f;

  @Hidden private float reloading;

  private final transient Spawner spawner;

  @Inject
  Gun(Spawner spawner) {
    this.spawner = spawner;
  }

  @Override
  public void update(float dt) {
    reloading = Math.max(0, reloading - dt);
  }

  /** Fires every barrel, if the gun is loaded. */
  public void trigger() {
    if (reloading == 0) {
      reloading = reloadSeconds;
      fire(barrels, FAN);
    }
  }

  /** Fires a fan of shots at once, loaded or not, with an angle between each and the next. */
  public void fire(int count, float spacing) {
    Transform from = ownerTransform();
    for (int i = 0; i < count; i++) {
      float direction = from.globalRotationZ() + spacing * (i - (count - 1) / 2f);
      GameObject fired =
          spawner.spawn(
              shot,
              from.globalX() + muzzle * Angles.cos(direction),
              from.globalY() + muzzle * Angles.sin(direction));
      fired.transform().setRotationZ(direction);
      fired.require(Drift.class).push(direction, shotSpeed);
    }
  }

  /** Returns the turn that would point this gun at where a target will be when a shot arrives. */
  public float turnToHit(GameObject target) {
    Transform from = ownerTransform();
    float dx = target.transform().globalX() - from.globalX();
    float dy = target.transform().globalY() - from.globalY();
    Drift drift = target.get(Drift.class);
    if (drift != null) {
      float seconds = (float) StrictMath.sqrt(dx * dx + dy * dy) / shotSpeed;
      dx += drift.vx * seconds;
      dy += drift.vy * seconds;
    }
    return Angles.between(from.globalRotationZ(), Angles.of(dx, dy));
  }
}
