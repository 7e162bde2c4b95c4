package dev.orrery.sample.state;

/** How the game stands. As a resource it is saved, rewound and checksummed with the world. */
public final class Match {
  /** The parts of a visit to the arcade. */
  public enum Stage {
    /** The autopilot shows the game off, and never runs out of ships. */
    TITLE,
    PLAYING,
    OVER
  }

  private static final int KILLS_A_MULTIPLIER = 6;
  private static final int TOP_MULTIPLIER = 5;

  public Stage stage = Stage.TITLE;
  public boolean autopilot = true;
  public int score;
  public int best;
  public int wave = 1;

  /** The ships left, counting the one that flies. */
  public int lives;

  /** The kills that followed each other quickly. */
  public int streak;

  /** How long the streak lasts without another kill. */
  public float streakSeconds;

  /** Whether the wave has been cleared and the next is yet to come. */
  public boolean betweenWaves;

  /** What points are multiplied by. */
  public int multiplier() {
    return Math.min(TOP_MULTIPLIER, 1 + streak / KILLS_A_MULTIPLIER);
  }
}
