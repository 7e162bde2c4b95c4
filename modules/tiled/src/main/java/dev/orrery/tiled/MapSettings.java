package dev.orrery.tiled;

import dev.orrery.world.AssetPath;
import org.jspecify.annotations.Nullable;

/** The fields of a {@link TileMap} that decide what it makes. */
record MapSettings(
    AssetPath map, float pixelsPerUnit, String prefabFolder, boolean colliders, boolean objects) {

  /** Returns whether other settings differ at most in the colliders. */
  boolean makesSameObjects(@Nullable MapSettings other) {
    return other != null
        && equals(
            new MapSettings(
                other.map, other.pixelsPerUnit, other.prefabFolder, colliders, other.objects));
  }
}
