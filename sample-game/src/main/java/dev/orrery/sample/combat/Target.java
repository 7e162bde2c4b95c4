package dev.orrery.sample.combat;

import com.google.inject.Inject;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.sample.art.Shape;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.ShownIf;
import org.jspecify.annotations.Nullable;

/**
 * Takes hits, and then explodes for points and breaks into fragments. Rocks of every size and the
 * saucer are this one component with different values; see their prefabs.
 */
@ManagedComponent
public final class Target extends Component {
  @InRange(min = 1)
  public int health = 1;

  @InRange(min = 0)
  public int points = 20;

  @InRange(min = 0, max = 1)
  @Help("The strength of its explosion.")
  public float blast = 0.3f;

  @FileTypes("prefab.json")
  public @Nullable AssetPath fragment;

  @InRange(min = 0)
  @ShownIf(field = "fragment")
  public int fragments = 2;

  @InRange(min = 0)
  @MeasuredIn("m/s")
  @ShownIf(field = "fragment")
  public float fragmentSpeed = 4;

  @Help("Whether it always leaves a pickup, and not just by the chance in the rules.")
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
