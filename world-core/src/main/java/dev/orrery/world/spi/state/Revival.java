package dev.orrery.world.spi.state;

/** Tells, during a restore, which instance stands for each one that was captured. */
public interface Revival {
  /** The component for an entry of the {@link ComponentsImage}. A new one has no slot as yet. */
  Object component(int entry);

  /** Whether every component is in its slot and state already, and there is no other. */
  boolean componentsIntact();

  /** The instance for a captured object or component. What was dead then stays as it is. */
  Object current(Object captured);
}
