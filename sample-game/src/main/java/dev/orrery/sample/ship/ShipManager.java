package dev.orrery.sample.ship;

import com.google.inject.Inject;
import dev.orrery.managers.SimpleComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.UpdateType;
import dev.orrery.sample.combat.Categories;
import dev.orrery.sample.combat.Hit;
import dev.orrery.sample.combat.Pickup;
import dev.orrery.spatial.Bounds;
import dev.orrery.spatial.SpatialIndex;
import dev.orrery.spatial.SpatialQuery;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.Transform;
import dev.orrery.world.UpdateContext;
import org.joml.Vector3f;

/** Updates ships as any simple manager does, and then finds what they have run into. */
public final class ShipManager extends SimpleComponentManager<Ship> {
  // Smaller than the ship looks: a near miss should feel like one.
  private static final float HULL = 0.6f;
  private static final float REACH = 1.5f;

  private final SpatialQuery enemies;
  private final SpatialQuery pickups;
  private final Vector3f here = new Vector3f();

  @Inject
  ShipManager(SpatialIndex index) {
    super(Ship.class, UpdateType.WHEN_SIMULATING, StoragePolicy.FREE_LIST);
    enemies = index.query().inCategories(Categories.ENEMY);
    pickups = index.query().inCategories(Categories.PICKUP);
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("collide", this::collide).in(Phase.POST_TRANSFORM).whenSimulating();
  }

  private void collide(UpdateContext step) {
    for (Ship ship : active()) {
      Transform transform = ship.ownerTransform();
      transform.globalPosition(here);
      for (Bounds pickup : pickups.sphere(here, REACH)) {
        ship.collect(pickup.owner().require(Pickup.class));
      }
      Bounds enemy = enemies.sphere(here, HULL).first();
      if (enemy != null) {
        Hit crash = new Hit(transform.globalRotationZ());
        enemy.owner().send(crash);
        ship.owner().send(crash);
      }
    }
  }
}
