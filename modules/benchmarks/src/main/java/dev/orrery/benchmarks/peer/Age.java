package dev.orrery.benchmarks.peer;

/** The peers' form of the data component of this name. */
public final class Age extends PeerComponent {
  public float seconds;

  public Age set(float seconds) {
    this.seconds = seconds;
    return this;
  }
}
