package dev.orrery.benchmarks.peer;

/** The peers' form of the data component of this name. */
public final class Health extends PeerComponent {
  public float points;

  public Health set(float points) {
    this.points = points;
    return this;
  }
}
