package dev.orrery.tiled;

import com.google.inject.Binder;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.name.Names;
import dev.orrery.world.AssetPath;

/**
 * Chooses the prefab for a class of Tiled's objects, where its file is not named after the class.
 *
 * <pre>{@code
 * TiledBinder.on(binder()).prefab("Bat", new AssetPath("enemies/small-bat.prefab.json"));
 * }</pre>
 *
 * <p>Using it installs {@link TiledModule}.
 *
 * @since 1.1.0
 */
public final class TiledBinder {
  static final String PREFABS = "dev.orrery.tiled.prefabs";

  private final Binder binder;

  private TiledBinder(Binder binder) {
    this.binder = binder.skipSources(TiledBinder.class);
    binder.install(new TiledModule());
  }

  /** Starts binding. */
  public static TiledBinder on(Binder binder) {
    return new TiledBinder(binder);
  }

  /**
   * Makes the objects of a class instances of a prefab, in every map. A class can have only one
   * prefab.
   *
   * @throws IllegalArgumentException if the name is blank
   */
  public TiledBinder prefab(String className, AssetPath prefab) {
    if (className.isBlank()) {
      throw new IllegalArgumentException(
          "The class for " + prefab + " is blank. Give the name that its objects have in Tiled.");
    }
    prefabsByClass(binder).addBinding(className).toInstance(prefab);
    return this;
  }

  static MapBinder<String, AssetPath> prefabsByClass(Binder binder) {
    return MapBinder.newMapBinder(binder, String.class, AssetPath.class, Names.named(PREFABS));
  }
}
