package dev.orrery.world.spi.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Captures and restores the core of one world. Injectable in the world's scope. */
public interface StatePort {
  /** Locks the world until {@link #exit}. Throws inside a step, and once it is closed. */
  void enter(String action);

  void exit();

  /** Throws if a module, or work that is still queued, keeps the state from being brought back. */
  void checkRestorable(String action);

  /** Lets the modules bring their captured fields up to date, and then fills the image. */
  void capture(WorldImage image);

  /** Finishes even if callbacks throw, and then throws the first of their exceptions. */
  void restore(WorldImage image, Restorer others);

  /** Makes the steps from here on new ones, and not replays. */
  void endReplay();

  /** The newest instance that restores have made for an object or component, or else itself. */
  Object latest(Object instance);

  /** What {@link #setOrigin} gave this {@code GameObject}, or one that it was revived for. */
  @Nullable Object originOf(Object object);

  /** Notes where a {@code GameObject} came from. This is not state, and is never captured. */
  void setOrigin(Object object, Object origin);

  /** The declared resource types that are state, by name. */
  List<Class<?>> capturedResources();

  /**
   * The world-scoped objects with {@code @Captured} fields that are neither modules nor resources,
   * in the same order in every run.
   */
  List<Object> capturedHelpers();

  /** The storage slot of a live component. */
  int slotOf(Object component);

  /** Whether the world can construct a component of this class. */
  boolean canConstruct(Class<?> componentClass);

  /** Gives a new image this world's classes, to be filled from a file. */
  void prepareLoaded(WorldImage image);

  /** Gives a stand-in that stays destroyed the name and key that it had. */
  void nameDestroyedObject(Object object, String name, @Nullable String key);

  /** Sets the {@code GameObject} that a destroyed component gives as its owner. */
  void setFormerOwner(Object component, Object owner);

  /** A {@code GameObject} that counts as destroyed, unless a loaded image brings it to life. */
  Object standInObject(long id);

  /** A new component that is on no object, for a loaded image. */
  Object standInComponent(Class<?> componentClass);

  /** A component that counts as destroyed, for what refers to one. */
  Object destroyedComponent(Class<?> componentClass, Object owner);
}
