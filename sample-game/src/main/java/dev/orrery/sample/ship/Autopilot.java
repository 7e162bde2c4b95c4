package dev.orrery.sample.ship;

import com.google.inject.Inject;
import dev.orrery.sample.arena.Angles;
import dev.orrery.sample.combat.Categories;
import dev.orrery.sample.combat.Gun;
import dev.orrery.spatial.Bounds;
import dev.orrery.spatial.Hits;
import dev.orrery.spatial.SpatialIndex;
import dev.orrery.spatial.SpatialQuery;
import dev.orrery.world.WorldScoped;
import org.joml.Vector3f;

/** Shoots at the nearest enemy, and goes for pickups when none is close. It keeps no state. */
@WorldScoped
final class Autopilot {
  private static final float TOO_CLOSE = 7;
  private static final float TOO_FAR = 16;
  private static final float CRUISING_SPEED = 8;
  private static final float ON_TARGET = 0.2f;

  private final SpatialQuery enemies;
  private final SpatialQuery pickups;
  private final Vector3f here = new Vector3f();

  @Inject
  Autopilot(SpatialIndex index) {
    enemies = index.query().inCategories(Categories.ENEMY);
    pickups = index.query().inCategories(Categories.PICKUP);
  }

  Orders fly(Ship ship) {
    ship.ownerTransform().globalPosition(here);
    Hits nearest = enemies.nearest(here, 1);
    float clearance = nearest.isEmpty() ? Float.POSITIVE_INFINITY : nearest.distance(0);
    Bounds pickup = clearance > TOO_CLOSE ? pickups.nearest(here, 1).first() : null;
    Bounds goal = pickup != null ? pickup : nearest.first();
    if (goal == null) {
      return new Orders(0, false, false);
    }
    float turn = ship.owner().require(Gun.class).turnToHit(goal.owner());
    boolean facing = Math.abs(turn) < ON_TARGET;
    boolean approach = pickup != null || clearance > TOO_FAR;
    return new Orders(
        Angles.limit(8 * turn, 1),
        facing && approach && ship.speed() < CRUISING_SPEED,
        facing && pickup == null);
  }
}
