package dev.orrery.sample.combat;

import com.google.inject.Inject;
import dev.orrery.sample.arena.Drift;
import dev.orrery.sample.arena.Spawner;
import dev.orrery.sample.art.Shape;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.WorldScoped;
import java.util.random.RandomGenerator;

/** Launches rocks, each with a look, a spin and a speed of its own. */
@WorldScoped
public final class Rocks {
  public static final AssetPath LARGE = new AssetPath("prefabs/rock-large.prefab.json");
  public static final AssetPath IRON = new AssetPath("prefabs/rock-iron.prefab.json");

  private final Spawner spawner;

  @Inject
  Rocks(Spawner spawner) {
    this.spawner = spawner;
  }

  /** Launches a rock at about the given speed. */
  public void launch(AssetPath prefab, float x, float y, float heading, float speed) {
    GameObject rock = spawner.spawn(prefab, x, y);
    RandomGenerator random = rock.world().random();
    rock.require(Shape.class).seed = random.nextInt();
    Drift drift = rock.require(Drift.class);
    drift.push(heading, speed * (0.7f + 0.6f * random.nextFloat()));
    drift.spin = speed * 0.5f * (random.nextFloat() - 0.5f);
  }
}
