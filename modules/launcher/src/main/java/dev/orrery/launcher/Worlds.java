package dev.orrery.launcher;

import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.orrery.libgdx.GdxModule;
import dev.orrery.scene.SceneModule;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.world.RunMode;
import dev.orrery.world.WorkerPool;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;

/** Makes the worlds that the commands run. */
final class Worlds {
  static final float STEP_SECONDS = 1 / 60f;

  private Worlds() {}

  /** Returns an empty world, ready for a scene or a saved game. */
  static World create(GameSetup game, RunMode mode, long seed, int threads) {
    Module pool = binder -> binder.bind(WorkerPool.class).toInstance(new WorkerPool(threads));
    // The game may have replaced a part of these, so its own bindings win.
    Module all =
        Modules.override(new GdxModule(), new SceneModule(), new SnapshotModule())
            .with(game.module());
    return WorldFactory.of(Modules.override(all).with(pool))
        .builder(mode)
        .name(game.name())
        .seed(seed)
        .create();
  }
}
