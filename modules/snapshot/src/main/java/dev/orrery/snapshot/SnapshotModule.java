package dev.orrery.snapshot;

import com.google.inject.AbstractModule;
import dev.orrery.scene.SceneModule;
import dev.orrery.snapshot.internal.ImageRecorder;
import dev.orrery.snapshot.internal.ImageRestorer;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.binary.BinaryForm;
import dev.orrery.snapshot.internal.tape.Shapes;
import dev.orrery.world.WorldBinder;
import org.jspecify.annotations.Nullable;

/**
 * Gives every world its {@link Snapshots} and {@link SavedGames}.
 *
 * <pre>{@code
 * Guice.createInjector(new GameModule(), new SnapshotModule());
 * }</pre>
 *
 * <p>It installs {@link SceneModule}, whose codecs, migrations and limits hold here too. Installing
 * it twice is harmless, and a world that takes no snapshot pays nothing for it.
 */
public final class SnapshotModule extends AbstractModule {
  /** Creates the module. */
  public SnapshotModule() {}

  @Override
  protected void configure() {
    install(new SceneModule());
    WorldBinder world = WorldBinder.on(binder());
    world.module(Snapshots.class);
    world.module(SavedGames.class);
    bind(SnapshotParts.class);
    bind(ImageRecorder.class);
    bind(ImageRestorer.class);
    bind(Shapes.class);
    bind(BinaryForm.class);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SnapshotModule;
  }

  @Override
  public int hashCode() {
    return SnapshotModule.class.hashCode();
  }
}
