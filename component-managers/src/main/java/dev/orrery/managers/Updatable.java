package dev.orrery.managers;

/**
 * A component that a simple, selective or amortized manager updates.
 *
 * <pre>{@code
 * final class Spinner extends Component implements Updatable {
 *   public void update(float dt) { ownerTransform().rotateZ(2 * dt); }
 * }
 *
 * ComponentBinder.on(binder()).simple(Spinner.class, UpdateType.WHEN_SIMULATING);
 * }</pre>
 */
public interface Updatable {
  /** Advances by this many simulated seconds, which is 0 in the editor and while paused. */
  void update(float dt);
}
