package dev.orrery.sample.art;

import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.world.Component;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;

/**
 * Grows and fades its object's shape, and then destroys it. Only scenes and saved games of release
 * 1.0.0 have it, and ripple.prefab.json. The game now uses the tweens of shockwave.prefab.json.
 */
@ManagedComponent(storage = StoragePolicy.COMPACT)
public final class Ripple extends Component implements Updatable {
  @InRange(min = 0)
  @MeasuredIn("m")
  public float radius = 4;

  @InRange(above = 0)
  @MeasuredIn("s")
  public float seconds = 0.5f;

  @Hidden private float age;

  @Override
  public void update(float dt) {
    age += dt;
    float left = 1 - age / seconds;
    if (left <= 0) {
      owner().destroy();
      return;
    }
    ownerTransform().setScale(radius * (1 - left * left * left));
    Shape shape = owner().require(Shape.class);
    shape.color = shape.color.withAlpha(0.7f * left * left);
  }
}
