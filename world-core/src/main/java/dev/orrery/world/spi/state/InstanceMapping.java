package dev.orrery.world.spi.state;

import org.jspecify.annotations.Nullable;

/** Tells, during a restore, which instance stands for each one that was captured. */
public interface InstanceMapping {
  /**
   * By slot, the components of one class of the {@link ComponentsImage}. It holds during {@link
   * Restorer#overwrite}.
   */
  @Nullable Object[] components(int classNumber);

  /** The instance for a captured object or component. What was dead then stays as it is. */
  Object current(Object captured);
}
