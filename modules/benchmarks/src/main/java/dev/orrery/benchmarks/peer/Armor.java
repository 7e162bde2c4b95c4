package dev.orrery.benchmarks.peer;

/** The peers' form of the class component of this name. */
public final class Armor extends PeerComponent {
  public float points;

  public Armor set(float points) {
    this.points = points;
    return this;
  }
}
