package dev.orrery.physics;

import dev.orrery.world.Component;
import dev.orrery.world.SavedAs;
import org.joml.Vector2f;

/**
 * A world's physics settings. A world has at most one, and without one the defaults hold. Being a
 * component, it is edited and saved with the scene.
 *
 * <pre>{@code
 * world.createObject("physics").add(PhysicsSettings.class).setGravity(0, -25);
 * }</pre>
 */
@SavedAs("PhysicsSettings")
public final class PhysicsSettings extends Component {
  private Vector2f gravity = new Vector2f(0, -9.81f);
  private boolean outlines;
  private boolean inexactRestore;

  /** Earth's gravity, outlines only in the editor, and no snapshots of moving bodies. */
  public PhysicsSettings() {}

  /** The acceleration of a free body. */
  public Vector2f gravity(Vector2f dest) {
    return dest.set(gravity);
  }

  /** Sets the acceleration of a free body. A change wakes every body. */
  public PhysicsSettings setGravity(float x, float y) {
    gravity.set(Checks.finite(this, "gravity", x), Checks.finite(this, "gravity", y));
    return this;
  }

  /** Whether shapes are drawn in a simulation too. */
  public boolean hasOutlines() {
    return outlines;
  }

  /** Draws shapes in a simulation too, as they always are in the editor. */
  public PhysicsSettings setOutlines(boolean outlines) {
    this.outlines = outlines;
    return this;
  }

  /** Whether snapshots and saved games are allowed while there are rigid bodies. */
  public boolean isInexactRestore() {
    return inexactRestore;
  }

  /**
   * Allows snapshots and saved games while there are rigid bodies; otherwise they are refused. A
   * restore brings back places and velocities, but not the solver's memory of contacts, so the
   * future differs a little from the first time. That suits a saved game or a rewind key, and not
   * rollback networking.
   */
  public PhysicsSettings setInexactRestore(boolean inexactRestore) {
    this.inexactRestore = inexactRestore;
    return this;
  }

  void checkFields() {
    Checks.present(this, "gravity", gravity);
    setGravity(gravity.x, gravity.y);
  }
}
