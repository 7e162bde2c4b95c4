package dev.orrery.sample.state;

/**
 * The score, ships and wave of the current game. As a resource it is saved, rewound and checksummed
 * with the world.
 */
public final class Match {
  /** The stages of a game. */
  public enum Stage {
    /** The autopilot plays a demo, and never runs out of ships. */
    TITLE,
    PLAYING,
    OVER
  }

  private static final int KILLS_PER_MULTIPLIER = 6;
  private static final int MAX_MULTIPLIER = 5;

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
    return Math.min(MAX_MULTIPLIER, 1 + streak / KILLS_PER_MULTIPLIER);
  }
}
