package dev.orrery.libgdx;

import dev.orrery.draw.Area;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.SavedAs;
import dev.orrery.world.Transform;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.ShownIf;
import dev.orrery.world.field.Validates;
import org.jspecify.annotations.Nullable;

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
@Help("Shows the world from the object.")
public final class Camera extends Component {
  /** The least width that is visible, in world units. */
  @Help("The least width that is visible, in world units.")
  @InRange(above = 0)
  @MeasuredIn("m")
  public float width = 64;

  /** The least height that is visible, in world units. */
  @Help("The least height that is visible, in world units.")
  @InRange(above = 0)
  @MeasuredIn("m")
  public float height = 36;

  /** Whether the view turns with the object. */
  @Help("Whether the view turns with the object.")
  public boolean followRotation;

  /** Decides between several active cameras. */
  @Help("The active camera with the highest is used.")
  public int priority;

  /**
   * The area that the view stays inside, or null.
   *
   * @since 1.1.0
   */
  @Help("The view stays inside this area of the world.")
  public @Nullable Area bounds;

  /**
   * Whether the view moves by whole pixels of the window.
   *
   * @since 1.1.0
   */
  @Help("Whether the view moves by whole pixels of the window.")
  public boolean pixelSnap;

  /**
   * If above 0, the art's pixels in a unit. Each then covers a whole number of the window's.
   *
   * @since 1.1.0
   */
  @Help("If above 0, the art's pixels in a unit. Each then covers a whole number of the window's.")
  @InRange(min = 0)
  @MeasuredIn("px/m")
  public float pixelsPerUnit;

  /**
   * The object that the camera follows, by moving its own object in each step, or null.
   *
   * @since 1.1.0
   */
  @Help("The object that the camera follows.")
  public @Nullable GameObject target;

  /**
   * How far it lags: in this time it covers 63% of the way. With 0 it keeps up.
   *
   * @since 1.1.0
   */
  @Help("How far it lags: in this time it covers 63% of the way. With 0 it keeps up.")
  @InRange(min = 0)
  @MeasuredIn("s")
  @ShownIf(field = "target")
  public float followSeconds;

  /**
   * The width of a box in the middle in which the target moves without the camera.
   *
   * @since 1.1.0
   */
  @Help("The width of a box in the middle in which the target moves without the camera.")
  @InRange(min = 0)
  @MeasuredIn("m")
  @ShownIf(field = "target")
  public float deadZoneWidth;

  /**
   * The height of a box in the middle in which the target moves without the camera.
   *
   * @since 1.1.0
   */
  @Help("The height of a box in the middle in which the target moves without the camera.")
  @InRange(min = 0)
  @MeasuredIn("m")
  @ShownIf(field = "target")
  public float deadZoneHeight;

  /**
   * How far to the right of the target it looks.
   *
   * @since 1.1.0
   */
  @Help("How far to the right of the target it looks.")
  @InRange
  @MeasuredIn("m")
  @ShownIf(field = "target")
  public float offsetX;

  /**
   * How far above the target it looks.
   *
   * @since 1.1.0
   */
  @Help("How far above the target it looks.")
  @InRange
  @MeasuredIn("m")
  @ShownIf(field = "target")
  public float offsetY;

  /** False until the first step with a target, in which the camera jumps there. */
  @Hidden private boolean following;

  /** Creates a camera that shows 64 by 36 units. */
  public Camera() {}

  /**
   * Makes the camera jump to its target at the end of this step or the next, as after a respawn.
   *
   * @since 1.1.0
   */
  public void jumpToTarget() {
    following = false;
  }

  void follow(float seconds) {
    if (target == null || !target.isAlive()) {
      return;
    }
    checkTarget();
    Transform own = ownerTransform();
    float x = target.transform().globalX() + offsetX;
    float y = target.transform().globalY() + offsetY;
    if (following) {
      float share = followSeconds > 0 ? (float) -StrictMath.expm1(-seconds / followSeconds) : 1;
      x = approach(own.globalX(), x, deadZoneWidth, share);
      y = approach(own.globalY(), y, deadZoneHeight, share);
    }
    // The view keeps to the bounds anyway, but a camera far outside them would be slow to return.
    if (bounds != null) {
      x = keepInside(x, width / 2, bounds.left(), bounds.right());
      y = keepInside(y, height / 2, bounds.bottom(), bounds.top());
    }
    own.setGlobalPosition(x, y);
    if (!following) {
      following = true;
      own.setInterpolated(true).teleport();
    }
  }

  private static float approach(float from, float goal, float deadZone, float share) {
    float way = goal - from;
    return from + Math.signum(way) * Math.max(0, Math.abs(way) - deadZone / 2) * share;
  }

  private static float keepInside(float center, float reach, float min, float max) {
    float middle = (min + max) / 2;
    float slack = Math.max(0, (max - min) / 2 - reach);
    return Math.max(middle - slack, Math.min(middle + slack, center));
  }

  @Validates("target")
  void checkTarget() {
    for (GameObject at = target; at != null && at.isAlive(); at = at.parent()) {
      if (at == owner()) {
        throw new IllegalArgumentException(
            "A camera cannot follow its own object or one below it, since that moves with it. Put the camera on an object of its own.");
      }
    }
  }

  @Validates("bounds")
  void checkBounds() {
    if (bounds != null && !(bounds.left() <= bounds.right() && bounds.bottom() <= bounds.top())) {
      throw new IllegalArgumentException(
          "A camera's bounds need left at most right, and bottom at most top. Swap them.");
    }
  }
}
