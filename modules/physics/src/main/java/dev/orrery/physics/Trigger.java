package dev.orrery.physics;

import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.geometry.Fingerprint;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import java.util.List;

/**
 * An area that detects colliders, often called a sensor. It does not stop them, and has no mass.
 *
 * <pre>{@code
 * goal.add(Trigger.class).setBox(1, 4).setMeets(BALL);
 * }</pre>
 *
 * <p>Both objects get {@link TriggerEntered} and {@link TriggerExited}, provided that at least one
 * of the two shapes is part of a {@link RigidBody} or a {@link CharacterMover}. It can ask to
 * {@linkplain #setNoticesFixed notice fixed colliders} and {@linkplain #setNoticesTriggers other
 * triggers} too.
 */
@SavedAs("Trigger")
@Help("An area that notices colliders, and does not stop them.")
public final class Trigger extends PhysicsShape<Trigger> {

  @Help("Notices fixed colliders even while it is fixed itself.")
  private boolean noticesFixed;

  @Help("Notices other triggers too.")
  private boolean noticesTriggers;

  /** A box of 1 by 1 that notices every category. */
  public Trigger() {}

  /**
   * Whether it notices fixed colliders even while it is fixed itself.
   *
   * @since 1.1.0
   */
  public boolean noticesFixed() {
    return noticesFixed;
  }

  /**
   * Sets whether it detects fixed colliders even while it is fixed itself. Use it for a cursor that
   * shows whether a building would fit, for example.
   *
   * @since 1.1.0
   */
  public Trigger setNoticesFixed(boolean noticesFixed) {
    this.noticesFixed = noticesFixed;
    return changed();
  }

  /**
   * Whether it notices other triggers.
   *
   * @since 1.1.0
   */
  public boolean noticesTriggers() {
    return noticesTriggers;
  }

  /**
   * Lets it notice other triggers, fixed or not. Both sides then get {@link TriggerOverlapBegan}
   * and {@link TriggerOverlapEnded}.
   *
   * @since 1.1.0
   */
  public Trigger setNoticesTriggers(boolean noticesTriggers) {
    this.noticesTriggers = noticesTriggers;
    return changed();
  }

  /**
   * The colliders that were in it at the end of the last physics step.
   *
   * @since 1.1.0
   */
  public List<Collider> colliders() {
    return fixture == null ? List.of() : world().module(Bodies.class).shapes.collidersIn(fixture);
  }

  @Override
  long copyTo(Fixture to) {
    to.noticesFixed = noticesFixed;
    to.noticesSensors = noticesTriggers;
    return Fingerprint.add(Fingerprint.add(super.copyTo(to), noticesFixed), noticesTriggers);
  }
}
