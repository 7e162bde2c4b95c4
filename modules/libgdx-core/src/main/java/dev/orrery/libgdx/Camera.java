package dev.orrery.libgdx;

import dev.orrery.world.Component;
import dev.orrery.world.SavedAs;

/**
 * Makes the world's view follow its object. It needs {@link GdxModule}.
 *
 * <pre>{@code
 * Camera camera = hero.createChild("camera").add(Camera.class);
 * camera.width = 32;
 * camera.height = 18;
 * }</pre>
 *
 * <p>The active camera with the highest priority is used; with none, the view stays where it is.
 * The camera takes its object's position, interpolated like a sprite's, but not its scale.
 */
@SavedAs("Camera")
public final class Camera extends Component {
  /** The least width that is visible, in world units. */
  public float width = 64;

  /** The least height that is visible, in world units. */
  public float height = 36;

  /** Whether the view turns with the object. */
  public boolean followRotation;

  /** Decides between several active cameras. */
  public int priority;

  /** Creates a camera that shows 64 by 36 units. */
  public Camera() {}
}
