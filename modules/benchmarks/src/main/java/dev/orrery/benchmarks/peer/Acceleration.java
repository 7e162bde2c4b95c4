package dev.orrery.benchmarks.peer;

/** The peers' form of the data component of this name. */
public final class Acceleration extends PeerComponent {
  public float x;
  public float y;

  public Acceleration set(float x, float y) {
    this.x = x;
    this.y = y;
    return this;
  }
}
