package dev.orrery.sample;

import com.google.inject.Guice;
import dev.orrery.sample.arena.Angles;
import dev.orrery.sample.arena.Drift;
import dev.orrery.sample.arena.Rules;
import dev.orrery.sample.arena.RulesManager;
import dev.orrery.sample.art.Particles;
import dev.orrery.sample.combat.Rocks;
import dev.orrery.scene.Scenes;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.WorkerPool;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.random.RandomGenerator;

/**
 * Makes worlds of the game.
 *
 * <pre>{@code
 * try (World world = new Asteroids(1).create(RunMode.SIMULATION, 7)) {
 *   world.module(Scenes.class).load(Asteroids.LEVEL);
 *   world.update(Asteroids.STEP);
 * }
 * }</pre>
 */
public final class Asteroids {
  /** The length of one step, in seconds. */
  public static final float STEP = 1 / 60f;

  /** The level in the jar. */
  public static final AssetPath LEVEL = new AssetPath("level.scene.json");

  private static final float ROCKS_IN_A_BUSY_WAVE = 12;

  private final WorldFactory worlds;

  /** Creates the injector, with this many threads for the ASYNC phase. */
  public Asteroids(int threads) {
    worlds =
        Guice.createInjector(
                new AsteroidsModule(),
                binder -> binder.bind(WorkerPool.class).toInstance(new WorkerPool(threads)))
            .getInstance(WorldFactory.class);
  }

  /** Returns an empty world, ready for a scene or a saved game. */
  public World create(RunMode mode, long seed) {
    return worlds.builder(mode).name("asteroids").seed(seed).create();
  }

  /**
   * Returns the level with many more rocks and with dust, for measuring. The arena grows to keep
   * the rocks as dense as in a busy wave.
   */
  public World createCrowded(long seed, int rocks, int particles) {
    World world = create(RunMode.SIMULATION, seed);
    Scenes scenes = world.module(Scenes.class);
    scenes.load(LEVEL);
    Rules arena = world.module(RulesManager.class).require();
    float growth = (float) StrictMath.sqrt(1 + rocks / ROCKS_IN_A_BUSY_WAVE);
    arena.width *= growth;
    arena.height *= growth;
    RandomGenerator random = world.random();
    for (int i = 0; i < rocks; i++) {
      GameObject rock =
          scenes.prefab(Rocks.LARGE).with("spin", random.nextFloat() - 0.5f).instantiate();
      rock.transform()
          .setPosition(
              arena.width * (random.nextFloat() - 0.5f),
              arena.height * (random.nextFloat() - 0.5f));
      rock.require(Drift.class).push(Angles.TURN * random.nextFloat(), 4);
    }
    world.module(Particles.class).scatterDust(particles);
    return world;
  }
}
