package dev.orrery.sample.art;

import dev.orrery.sample.arena.Angles;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/** The outlines of the game's objects. Each is about one unit in radius, and faces along x. */
public enum Outline {
  SHIP,
  FLAME,
  TURRET,
  SAUCER,
  ROCK,
  BOLT,
  HEXAGON,
  STAR,
  RING;

  /** Returns the corners as x, y pairs. Only a rock's depend on the seed. */
  public float[] corners(int seed) {
    return switch (this) {
      case SHIP ->
          new float[] {1.3f, 0, -0.3f, 0.5f, -0.9f, 0.9f, -0.55f, 0, -0.9f, -0.9f, -0.3f, -0.5f};
      case FLAME -> new float[] {0, 0.25f, -1, 0, 0, -0.25f};
      case TURRET ->
          new float[] {
            1.6f, 0, 0.6f, 0, 0.3f, 0.6f, -0.6f, 0.4f, -0.6f, -0.4f, 0.3f, -0.6f, 0.6f, 0
          };
      case SAUCER ->
          new float[] {
            1.3f, 0, 0.55f, 0.3f, 0.3f, 0.7f, -0.3f, 0.7f, -0.55f, 0.3f, -1.3f, 0, -0.6f, -0.4f,
            0.6f, -0.4f
          };
      case BOLT -> new float[] {1, 0, 0.4f, 0.18f, -1.6f, 0, 0.4f, -0.18f};
      case HEXAGON -> around(6, corner -> 1);
      case STAR -> around(16, corner -> corner % 2 == 0 ? 1 : 0.7);
      case RING -> around(72, corner -> 1);
      case ROCK -> {
        RandomGenerator random = new SplittableRandom(seed);
        yield around(11, corner -> random.nextInt(5) == 0 ? 0.66 : random.nextDouble(0.88, 1.12));
      }
    };
  }

  private static float[] around(int count, IntToDoubleFunction radius) {
    float[] corners = new float[2 * count];
    for (int i = 0; i < count; i++) {
      float reach = (float) radius.applyAsDouble(i);
      corners[2 * i] = reach * Angles.cos(Angles.TURN * i / count);
      corners[2 * i + 1] = reach * Angles.sin(Angles.TURN * i / count);
    }
    return corners;
  }
}
