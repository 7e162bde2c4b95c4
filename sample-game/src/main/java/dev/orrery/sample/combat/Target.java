package dev.orrery.sample.combat;

import com.google.inject.Inject;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.sample.art.Shape;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import org.jspecify.annotations.Nullable;

/**
 * Takes hits, and then explodes for points and breaks into fragments. Rocks of every size and the
 * saucer are this one component with other numbers; see their prefabs.
 */
@ManagedComponent
public final class Target extends Component {
  public int health = 1;
  public int points = 20;

  /** The strength of its explosion, from 0 to 1. */
  public float blast = 0.3f;

  public @Nullable AssetPath fragment;
  public int fragments = 2;
  public float fragmentSpeed = 4;

  /** Whether it always leaves a pickup, and not just by the chance in the rules. */
  public boolean carriesPickup;

  private final transient Wreckage wreckage;

  @Inject
  Target(Wreckage wreckage) {
    this.wreckage = wreckage;
  }

  @OnMessage
  void on(Hit hit) {
    if (--health > 0) {
      owner().require(Shape.class).flash();
    } else {
      wreckage.breakUp(this, hit.direction());
    }
  }
}
