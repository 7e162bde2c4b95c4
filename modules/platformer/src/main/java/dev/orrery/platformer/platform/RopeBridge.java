package dev.orrery.platformer.platform;

import com.google.inject.Inject;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.physics.joint.HingeJoint;
import dev.orrery.scene.Scenes;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

@ManagedComponent(manager = RopeBridgeManager.class)
@Help("A row of hinged planks, from this object to the right. They are made when the game starts.")
public final class RopeBridge extends Component {
  private static final AssetPath PLANK = new AssetPath("effects/plank.prefab.json");
  private static final float PLANK_LENGTH = 0.625f;

  @InRange(min = 1, max = 40)
  @MeasuredIn("m")
  float length = 8;

  @InRange(min = 0, max = 5)
  @MeasuredIn("m")
  @Help("How low the middle hangs. With 0 the bridge is taut.")
  float sag = 0.7f;

  @Hidden final List<GameObject> planks = new ArrayList<>();

  private final Scenes scenes;

  @Inject
  RopeBridge(Scenes scenes) {
    this.scenes = scenes;
  }

  int plankCount() {
    return Math.max(2, Math.min(100, Math.round(length / PLANK_LENGTH)));
  }

  /** Returns where a hinge is at rest, from 0 at the left post to plankCount() at the right. */
  Vector2f restingHinge(int index) {
    float along = (float) index / plankCount();
    return new Vector2f(length * along, -4 * sag * along * (1 - along));
  }

  @Override
  protected void onSimulationStarted() {
    if (!planks.isEmpty()) {
      return; // It has been started before, or comes from a saved game with its planks.
    }
    GameObject previous = null; // A hinge with no other object holds on to the world.
    for (int i = 0; i < plankCount(); i++) {
      Vector2f left = restingHinge(i);
      Vector2f span = restingHinge(i + 1).sub(left);
      GameObject plank = scenes.prefab(PLANK).instantiate(owner());
      plank.addTag(Scenes.UNSAVED);
      plank
          .transform()
          .setPosition(left.x + span.x / 2, left.y + span.y / 2)
          .setRotationZ((float) StrictMath.atan2(span.y, span.x));
      plank.add(HingeJoint.class).setAnchor(-span.length() / 2, 0).setOther(previous);
      if (i == plankCount() - 1) {
        plank.add(HingeJoint.class).setAnchor(span.length() / 2, 0);
      }
      planks.add(plank);
      previous = plank;
    }
  }
}
