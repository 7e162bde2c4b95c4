package dev.orrery.tiled.internal.collision;

import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.tiled.internal.model.Grid;
import dev.orrery.tiled.internal.model.Layer;
import dev.orrery.tiled.internal.model.LayerStyle;
import dev.orrery.tiled.internal.model.MapData;
import dev.orrery.tiled.internal.model.ObjectData;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Matrix3x2dc;

/** The merged shapes of a whole map. */
public final class MapColliders {
  /** No shapes at all. */
  public static final MapColliders NONE = new MapColliders(Map.of());

  private static final int MAX_SHAPES = 1_000_000;

  /** Keeps an object's list of components short enough to inspect. */
  private static final int SHAPES_PER_OBJECT = 64;

  private final Map<ColliderSettings, List<Geometry>> geometries;
  private final long fingerprint;

  private MapColliders(Map<ColliderSettings, List<Geometry>> geometries) {
    this.geometries = geometries;
    Hasher hasher = Hashing.farmHashFingerprint64().newHasher();
    geometries.forEach(
        (settings, list) -> {
          hasher.putUnencodedChars(settings.tag() + settings.categories() + settings.meets());
          hasher.putBoolean(settings.trigger()).putBoolean(settings.oneWay());
          hasher.putFloat(settings.friction()).putFloat(settings.restitution());
          for (Geometry geometry : list) {
            hasher.putInt(geometry.kind.name().hashCode());
            Arrays.stream(geometry.points).forEach(hasher::putDouble);
          }
        });
    fingerprint = hasher.hash().asLong();
  }

  /**
   * Merges the shapes of a map's tiles, and of some of its objects.
   *
   * @throws SceneException if a property has a wrong value, or there are too many shapes
   */
  public static MapColliders of(MapData map, Predicate<ObjectData> included) {
    Collector collector = new Collector();
    Grid grid = map.grid();
    for (Layer layer : map.layers()) {
      LayerStyle style = layer.style();
      if (layer instanceof Layer.OfTiles tiles) {
        List<List<Solids.Solid>> byTile =
            tiles.cells().tiles().stream().map(tile -> Solids.ofCell(style, tile, grid)).toList();
        if (!byTile.stream().allMatch(List::isEmpty)) {
          tiles
              .cells()
              .visitAll(
                  (column, row, tile) ->
                      collector.add(byTile.get(tile), style, grid.left(column), grid.bottom(row)));
        }
      } else if (layer instanceof Layer.OfObjects objects) {
        objects.objects().stream()
            .filter(included)
            .forEach(object -> collector.add(Solids.ofObject(style, object, grid), style, 0, 0));
      }
    }
    Map<ColliderSettings, List<Geometry>> geometries = new LinkedHashMap<>();
    collector.mergers.forEach((settings, merger) -> geometries.put(settings, merger.finish()));
    return new MapColliders(geometries);
  }

  /** Returns a number that differs if the shapes do, and is the same in every process. */
  public long fingerprint() {
    return fingerprint;
  }

  /** Creates the colliders and triggers on new children of an object. */
  public void createUnder(GameObject parent, Matrix3x2dc toUnits, Consumer<Problem> problems) {
    geometries.forEach(
        (settings, all) -> {
          for (List<Geometry> some : Lists.partition(all, SHAPES_PER_OBJECT)) {
            GameObject object = parent.createChild(nameOf(settings));
            if (!settings.tag().isEmpty()) {
              object.addTag(new Tag(settings.tag()));
            }
            some.forEach(geometry -> geometry.applyTo(settings.addTo(object), toUnits, problems));
          }
        });
  }

  private static String nameOf(ColliderSettings settings) {
    if (!settings.tag().isEmpty()) {
      return settings.tag();
    }
    return settings.trigger() ? "trigger" : settings.oneWay() ? "one-way" : "solid";
  }

  private static final class Collector {
    final Map<ColliderSettings, ShapeMerger> mergers = new LinkedHashMap<>();
    private long count;

    void add(List<Solids.Solid> solids, LayerStyle layer, double x, double y) {
      for (Solids.Solid solid : solids) {
        ShapeMerger merger =
            mergers.computeIfAbsent(solid.settings(), key -> new ShapeMerger(key.oneWay()));
        count -= merger.size();
        merger.add(solid.geometry().moved(x + layer.offsetX(), y + layer.offsetY()));
        count += merger.size();
        if (count > MAX_SHAPES) {
          throw layer
              .position()
              .error(
                  "The map has more than the limit of %d collision shapes. Split it, or set \"solid\" to false on layers that need none."
                      .formatted(MAX_SHAPES));
        }
      }
    }
  }
}
