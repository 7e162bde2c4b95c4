package dev.orrery.sample.combat;

import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.sample.arena.Angles;
import dev.orrery.sample.art.Particles;
import dev.orrery.spatial.Bounds;
import dev.orrery.spatial.SpatialIndex;
import dev.orrery.spatial.SpatialQuery;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.Transform;
import dev.orrery.world.UpdateContext;

/** A custom manager that asks the spatial index what each shot touches, once all have moved. */
final class ShotManager extends ComponentManager<Shot> {
  private final SpatialQuery enemies;
  private final SpatialQuery ships;
  private final Particles particles;

  @Inject
  ShotManager(SpatialIndex index, Particles particles) {
    super(Shot.class, StoragePolicy.COMPACT);
    enemies = index.query().inCategories(Categories.ENEMY);
    ships = index.query().inCategories(Categories.SHIP);
    this.particles = particles;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("strike", this::strike).in(Phase.POST_TRANSFORM).whenSimulating();
  }

  private void strike(UpdateContext step) {
    // Rocks split and shots are destroyed in the middle of this loop, which is allowed in any loop.
    for (Shot shot : active()) {
      Transform at = shot.ownerTransform();
      SpatialQuery targets = shot.hostile ? ships : enemies;
      Bounds target = targets.sphere(at.globalX(), at.globalY(), 0, shot.radius).first();
      if (target != null) {
        float direction = at.globalRotationZ();
        particles.spray(
            at.globalX(), at.globalY(), direction + Angles.TURN / 2, 2, 12, 6, Color.WHITE);
        shot.owner().destroy();
        target.owner().send(new Hit(direction));
      }
    }
  }
}
