package dev.orrery.sample.arena;

import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.world.Component;
import dev.orrery.world.Transform;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import org.jspecify.annotations.Nullable;

/** Keeps its object moving and turning, and brings it back when it leaves the arena. */
@ManagedComponent(manager = DriftManager.class)
public final class Drift extends Component {
  @InRange
  @MeasuredIn("m/s")
  public float vx;

  @InRange
  @MeasuredIn("m/s")
  public float vy;

  @InRange
  @MeasuredIn("rad/s")
  public float spin;

  @InRange(min = 0)
  @MeasuredIn("m")
  @Help("How far past the edge the object goes before it wraps, so that it is out of sight.")
  public float margin = 1;

  /** Adds a speed in a direction to the velocity. */
  public void push(float direction, float speed) {
    vx += Angles.cos(direction) * speed;
    vy += Angles.sin(direction) * speed;
  }

  void advance(float dt, @Nullable Rules arena) {
    Transform transform = ownerTransform();
    float x = transform.x() + vx * dt;
    float y = transform.y() + vy * dt;
    if (arena != null) {
      float reachX = arena.width / 2 + margin;
      float reachY = arena.height / 2 + margin;
      if (Math.abs(x) > reachX || Math.abs(y) > reachY) {
        x = wrap(x, reachX);
        y = wrap(y, reachY);
        transform.teleport(); // Otherwise it is drawn sliding across the whole arena.
      }
    }
    transform.setPosition(x, y);
    if (spin != 0) {
      transform.rotateZ(spin * dt);
    }
  }

  /** Moves a coordinate that has passed one edge to the opposite one. */
  public static float wrap(float value, float reach) {
    return value > reach ? value - 2 * reach : value < -reach ? value + 2 * reach : value;
  }
}
