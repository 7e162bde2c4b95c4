package dev.orrery.tiled;

import com.google.inject.Inject;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import org.jspecify.annotations.Nullable;

/**
 * Marks the child that holds all that a {@link TileMap} has made, and says what it was made from.
 * That this is part of snapshots and saved games is what keeps objects from being made twice.
 */
@SavedAs("TileMap.Content")
@Help(
    "Holds the colliders and objects of a tile map. It is made anew from the map, and never saved in a scene.")
final class MapContent extends Component {
  @Hidden @Nullable TileMap tileMap;
  @Hidden @Nullable MapSettings settings;
  @Hidden @Nullable GameObject colliders;
  @Hidden long collidersFingerprint;

  @Inject
  MapContent() {}
}
