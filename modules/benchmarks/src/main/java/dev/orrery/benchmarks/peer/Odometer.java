package dev.orrery.benchmarks.peer;

/** The peers' form of the class component of this name. */
public final class Odometer extends PeerComponent {
  public float distance;

  public Odometer set(float distance) {
    this.distance = distance;
    return this;
  }
}
