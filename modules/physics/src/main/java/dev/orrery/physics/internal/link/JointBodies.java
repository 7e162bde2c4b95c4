package dev.orrery.physics.internal.link;

import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.geometry.ObjectPose;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import org.jspecify.annotations.Nullable;

/** What a joint needs from the world's bodies. */
public interface JointBodies {
  /** A body that can move, and the pose of its object. */
  record MovingBody(Body body, ObjectPose pose) {}

  /** Returns the body on this object or its nearest ancestor that has one, or null. */
  @Nullable MovingBody movingBodyOf(GameObject object);

  /** Makes the next step wake the body with this key, if there is one. */
  void disturb(long key);

  /** Makes a constraint take part in the next step. */
  void addToStep(Constraint constraint);

  /** Throws an exception at the end of the step, after all other bodies have moved. */
  void report(RuntimeException problem);

  /**
   * Checks that a joint's ends can move relative to each other.
   *
   * @throws IllegalArgumentException unless one end has a rigid body of its own
   */
  void checkEnds(Component joint, @Nullable GameObject other);
}
