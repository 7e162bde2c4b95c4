package dev.orrery.sample.combat;

import com.google.inject.Inject;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.spatial.Bounds;
import dev.orrery.spatial.SpatialIndex;
import dev.orrery.spatial.SpatialQuery;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.NamedBits;
import dev.orrery.world.field.ReadOnly;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Now and then looks for the nearest object of some {@link Categories}. */
@ManagedComponent(manager = RadarManager.class)
public final class Radar extends Component implements Updatable {
  @NamedBits({"rock", "ship", "saucer", "pickup"})
  public int categories = Categories.ENEMY;

  @InRange(min = 0)
  @MeasuredIn("m")
  public float range = 10;

  // A reference is safe to keep: scenes and snapshots save it, and isAlive() tells if it is gone.
  @ReadOnly private @Nullable GameObject contact;

  private final transient SpatialIndex index;
  private final transient Vector3f here = new Vector3f();
  private transient SpatialQuery query;
  private transient int queried;

  @Inject
  Radar(SpatialIndex index) {
    this.index = index;
    query = index.query();
  }

  /** Returns the object that the last search found, or null if there is none or it is destroyed. */
  public @Nullable GameObject contact() {
    return contact != null && contact.isActive() ? contact : null;
  }

  @Override
  public void update(float dt) {
    if (queried != categories) {
      queried = categories;
      query = index.query().inCategories(categories);
    }
    Bounds nearest = query.nearest(ownerTransform().globalPosition(here), 1, range).first();
    contact = nearest == null ? null : nearest.owner();
  }
}
