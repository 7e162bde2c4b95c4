package dev.orrery.physics.internal.character;

import dev.orrery.physics.internal.engine.Body;

/** The bodies around a character, whose components may have been edited since the last step. */
public interface NearbyBodies {
  /** Brings a body's velocity, and whether it is dynamic, up to date. */
  void refresh(Body body);

  /** Applies an impulse to a dynamic body's center of mass. */
  void push(Body body, double x, double y);
}
