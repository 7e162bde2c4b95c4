package dev.orrery.tiled;

import com.google.inject.AbstractModule;
import com.google.inject.Inject;
import dev.orrery.draw.DrawModule;
import dev.orrery.draw.edit.AssetPlacer;
import dev.orrery.draw.edit.EditBinder;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.physics.PhysicsModule;
import dev.orrery.scene.SceneModule;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import org.jspecify.annotations.Nullable;

/**
 * Gives each world the {@link TileMap} and {@link MapObject} components.
 *
 * <pre>{@code
 * install(new TiledModule());
 *
 * world.createObject("level").add(TileMap.class).setMap(new AssetPath("maps/one.tmx"));
 * }</pre>
 *
 * <p>It installs {@link SceneModule}, {@link DrawModule} and {@link PhysicsModule} too. Installing
 * it twice is harmless.
 *
 * @since 1.1.0
 */
public final class TiledModule extends AbstractModule {
  /** Makes the module. {@link TiledBinder} chooses prefabs for classes. */
  public TiledModule() {}

  @Override
  protected void configure() {
    install(new SceneModule());
    install(new DrawModule());
    install(new PhysicsModule());
    ComponentBinder components = ComponentBinder.on(binder());
    components.custom(TileMap.class, TileMapManager.class);
    components.noUpdate(MapObject.class);
    components.noUpdate(MapContent.class);
    TiledBinder.prefabsByClass(binder());
    EditBinder.on(binder()).placer(MapPlacer.class, "tmx", "tmj");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TiledModule;
  }

  @Override
  public int hashCode() {
    return TiledModule.class.hashCode();
  }

  /** Makes a map of a file that is dragged into the editor's viewport. */
  static final class MapPlacer implements AssetPlacer {
    @Inject
    MapPlacer() {}

    @Override
    public void place(AssetPath asset, GameObject object) {
      object.add(TileMap.class).setMap(asset);
    }
  }
}
