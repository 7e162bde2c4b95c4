package dev.orrery.benchmarks.peer;

/** The peers' form of the data component of this name. */
public final class Spin extends PeerComponent {
  public float angle;
  public float rate;

  public Spin set(float angle, float rate) {
    this.angle = angle;
    this.rate = rate;
    return this;
  }
}
