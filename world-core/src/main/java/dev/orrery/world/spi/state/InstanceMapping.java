package dev.orrery.world.spi.state;

import org.jspecify.annotations.Nullable;

/** Tells, during a restore, which live instance takes the place of each captured one. */
public interface InstanceMapping {
  /**
   * By slot, the components of one class of the {@link ComponentsImage}. It holds during {@link
   * Restorer#overwrite}.
   */
  @Nullable Object[] components(int classNumber);

  /**
   * The instance for a captured object or component. One that was already destroyed at the capture
   * is returned unchanged.
   */
  Object current(Object captured);
}
