package dev.orrery.benchmarks.game;

import dev.orrery.benchmarks.workload.Subject;
import dev.orrery.benchmarks.workload.Workload;
import dev.orrery.sample.Asteroids;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.World;
import java.util.function.DoubleConsumer;

/** The sample's whole step, with as many particles as the size and a tenth as many rocks. */
public final class GameWorkload {
  private static final long SEED = 1;

  private GameWorkload() {}

  public static Workload create() {
    return Workload.named("game").subject("orrery", Game::new);
  }

  private static final class Game implements Subject {
    private final World world;

    Game(int size) {
      world = new Asteroids(1).createCrowded(SEED, size / 10, size);
    }

    @Override
    public void step() {
      world.update(Asteroids.STEP);
    }

    // In halves, because a double cannot hold a long.
    @Override
    public void observe(DoubleConsumer values) {
      long checksum = world.module(Snapshots.class).checksum();
      values.accept((int) checksum);
      values.accept((int) (checksum >>> Integer.SIZE));
    }

    @Override
    public void close() {
      world.close();
    }
  }
}
