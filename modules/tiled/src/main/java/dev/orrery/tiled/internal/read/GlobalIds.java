package dev.orrery.tiled.internal.read;

import dev.orrery.tiled.internal.model.FlippedTile;
import dev.orrery.tiled.internal.model.Position;
import dev.orrery.tiled.internal.model.Tile;
import dev.orrery.tiled.internal.syntax.Element;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds tiles by the ids that one map or template gives them across its tilesets. */
final class GlobalIds {
  private final ReadContext context;
  private final TreeMap<Integer, Tileset> byFirstId = new TreeMap<>();

  GlobalIds(ReadContext context) {
    this.context = context;
  }

  void add(Element reference, Tileset tileset) {
    // An empty tileset shares its first id with the next, which then replaces it.
    byFirstId.put(reference.integer("firstgid", 1, Tileset.MAX_ID), tileset);
  }

  /** Returns a tile, or null for id 0 and, with a warning, for one that its tileset has lost. */
  @Nullable FlippedTile find(int globalId, Position at) {
    int id = globalId & Tileset.MAX_ID;
    if (id == 0) {
      return null;
    }
    Map.Entry<Integer, Tileset> owner = byFirstId.floorEntry(id);
    if (owner == null) {
      throw at.error(
          "The tile id %d belongs to no tileset. Add the tileset that it came from.".formatted(id));
    }
    Tile tile = owner.getValue().tile(id - owner.getKey());
    if (tile == null) {
      context.warn(
          at,
          "The tile id %d stands for tile %d of the tileset \"%s\", which has no such tile. It is left out."
              .formatted(id, id - owner.getKey(), owner.getValue().name()));
      return null;
    }
    return new FlippedTile(tile, globalId & FlippedTile.ALL_FLAGS);
  }
}
