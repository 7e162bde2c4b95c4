package dev.orrery.platformer;

import com.google.inject.AbstractModule;
import dev.orrery.draw.edit.EditBinder;
import dev.orrery.draw.input.ActionsModule;
import dev.orrery.gameplay.GameplayModule;
import dev.orrery.libgdx.GdxModule;
import dev.orrery.managers.registration.DiscoveryModule;
import dev.orrery.platformer.controls.Controls;
import dev.orrery.platformer.enemy.Beetle;
import dev.orrery.platformer.enemy.BeetleGizmo;
import dev.orrery.platformer.platform.Lift;
import dev.orrery.platformer.platform.LiftGizmo;
import dev.orrery.platformer.platform.RopeBridge;
import dev.orrery.platformer.platform.RopeBridgeGizmo;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.sound.SoundModule;
import dev.orrery.tiled.TiledModule;

/**
 * Binds everything that the game's worlds need. The window, the editor and the tests each install
 * this.
 */
public final class PlatformerModule extends AbstractModule {
  @Override
  protected void configure() {
    // Every annotated component, module and resource of the game, as listed by the processor.
    install(new DiscoveryModule().under("dev.orrery.platformer"));

    install(new ActionsModule(Controls.MAP));
    install(new GameplayModule());
    install(new GdxModule());
    install(new SnapshotModule());
    install(new SoundModule());
    install(new TiledModule());

    // The lines and handles that the editor shows for these components.
    EditBinder edit = EditBinder.on(binder());
    edit.gizmo(Beetle.class, BeetleGizmo.class);
    edit.gizmo(Lift.class, LiftGizmo.class);
    edit.gizmo(RopeBridge.class, RopeBridgeGizmo.class);
  }
}
