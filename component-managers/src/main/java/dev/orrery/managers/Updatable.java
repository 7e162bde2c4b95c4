package dev.orrery.managers;

/** A component that a simple, selective or amortized manager updates. */
public interface Updatable {
  /** Advances by this many simulated seconds, which is 0 in the editor and while paused. */
  void update(float dt);
}
