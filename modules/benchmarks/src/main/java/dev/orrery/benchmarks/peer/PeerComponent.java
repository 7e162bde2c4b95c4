package dev.orrery.benchmarks.peer;

/**
 * A component that suits all three peers: the supertypes add no field, and Dominion asks for none.
 */
public abstract class PeerComponent extends com.artemis.PooledComponent
    implements com.badlogic.ashley.core.Component {
  /** Does nothing, because every workload sets all fields of a new component. */
  @Override
  protected final void reset() {}
}
