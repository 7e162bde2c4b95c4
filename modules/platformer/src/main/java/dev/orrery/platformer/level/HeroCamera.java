package dev.orrery.platformer.level;

import static java.util.Objects.requireNonNull;

import dev.orrery.libgdx.Camera;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.platformer.hero.Hero;
import dev.orrery.tiled.TileMap;
import dev.orrery.world.Component;
import dev.orrery.world.Requires;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import org.jspecify.annotations.Nullable;

@ManagedComponent
@Requires(Camera.class)
@Help("Aims the camera a little ahead of the hero, and keeps it inside the map.")
final class HeroCamera extends Component implements Updatable {
  private static final float LEAD_RATE = 0.3f;

  @Nullable TileMap map;

  @InRange(min = 0)
  @MeasuredIn("m")
  @Help("How far it looks ahead of a running hero.")
  float lead = 3;

  @Override
  public void update(float dt) {
    Hero hero = Hero.in(world());
    if (hero == null) {
      return;
    }
    Camera camera = requireNonNull(ownerComponent(Camera.class));
    camera.target = hero.isHurt() ? null : hero.owner();
    float offset = camera.offsetX + hero.motion().speedX() * lead * LEAD_RATE * dt;
    camera.offsetX = Math.max(-lead, Math.min(lead, offset));
    camera.bounds = map == null || map.map() == null ? null : map.bounds();
  }
}
