package dev.orrery.benchmarks.peer;

/** The peers' form of the class component of this name. */
public final class Speed extends PeerComponent {
  public float value;

  public Speed set(float value) {
    this.value = value;
    return this;
  }
}
