package dev.orrery.sample;

import com.google.inject.AbstractModule;
import dev.orrery.draw.profiler.ProfilerOverlayModule;
import dev.orrery.gameplay.GameplayModule;
import dev.orrery.gameplay.TimedDeath;
import dev.orrery.libgdx.GdxModule;
import dev.orrery.managers.registration.DiscoveryModule;
import dev.orrery.physics.PhysicsModule;
import dev.orrery.sample.beacon.BeaconModule;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.SceneModule;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.spatial.SpatialModule;

/**
 * Binds everything that the game's worlds need. The window, the editor and the tests each install
 * this.
 */
public final class AsteroidsModule extends AbstractModule {
  @Override
  protected void configure() {
    // Every annotated component, module and message of the game, as listed by the processor.
    install(new DiscoveryModule().under("dev.orrery.sample"));
    install(new BeaconModule());

    install(new GameplayModule());
    install(new GdxModule());
    install(new PhysicsModule()); // For physics.scene.json.
    install(new ProfilerOverlayModule());
    install(new SceneModule());
    install(new SnapshotModule());
    install(new SpatialModule());

    // Release 1.0.0 had a component of its own for this, and its files must still open.
    SceneBinder.on(binder())
        .formerName(TimedDeath.class, "Fuse")
        .formerName(TimedDeath.Expired.class, "BurntDown");
  }
}
