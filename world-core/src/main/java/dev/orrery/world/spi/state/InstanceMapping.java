package dev.orrery.world.spi.state;

/** Tells, during a restore, which instance stands for each one that was captured. */
public interface InstanceMapping {
  /** The component for an entry of the {@link ComponentsImage}. A new one has no slot as yet. */
  Object component(int entry);

  /** The instance for a captured object or component. What was dead then stays as it is. */
  Object current(Object captured);
}
