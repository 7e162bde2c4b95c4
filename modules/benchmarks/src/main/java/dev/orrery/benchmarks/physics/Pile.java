package dev.orrery.benchmarks.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The level that every engine gets: a pit of 10,000 tiles, and boxes and balls that fall into it.
 */
final class Pile {
  /** The center of a tile, or of a body. All are 1 across, and have a density of 1. */
  record Spot(float x, float y, boolean round) {}

  static final float FRICTION = 0.5f;
  static final int ITERATIONS = 12;

  /** Enough for the bodies to have landed on each other. */
  static final int SETTLING_STEPS = 256;

  private static final int COLUMNS = 80;
  private static final int PIT_WIDTH = 100;
  private static final int WALL_HEIGHT = 50;
  private static final int GROUND_DEPTH = 99;

  private Pile() {}

  static List<Spot> tiles() {
    List<Spot> tiles = new ArrayList<>();
    for (int x = 0; x < PIT_WIDTH; x++) {
      for (int y = 0; y < GROUND_DEPTH; y++) {
        tiles.add(new Spot(x + 0.5f, -0.5f - y, false));
      }
    }
    for (int y = 0; y < WALL_HEIGHT; y++) {
      tiles.add(new Spot(-0.5f, y + 0.5f, false));
      tiles.add(new Spot(PIT_WIDTH + 0.5f, y + 0.5f, false));
    }
    return tiles;
  }

  /** In staggered rows, so that each comes to lie on two others. One in five is a ball. */
  static List<Spot> bodies(int count) {
    SplittableRandom random = new SplittableRandom(1);
    List<Spot> bodies = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int row = i / COLUMNS;
      float x =
          0.7f + 1.23f * (i % COLUMNS) + 0.6f * (row % 2) + 0.2f * (float) random.nextDouble();
      bodies.add(new Spot(x, 0.6f + 1.1f * row, random.nextInt(5) == 0));
    }
    return bodies;
  }
}
