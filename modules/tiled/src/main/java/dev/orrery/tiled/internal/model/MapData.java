package dev.orrery.tiled.internal.model;

import dev.orrery.draw.Color;
import dev.orrery.scene.file.Problem;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * A whole map.
 *
 * @param bounds what its cells cover; for an infinite map, the chunks that have tiles
 * @param leftward whether the tiles of a row are drawn from the right
 * @param upward whether rows are drawn from the bottom
 * @param layers from the back to the front
 */
public record MapData(
    Position position,
    Grid grid,
    boolean infinite,
    Box bounds,
    boolean leftward,
    boolean upward,
    double parallaxOriginX,
    double parallaxOriginY,
    @Nullable Color background,
    List<Layer> layers,
    Map<String, CustomProperty> properties,
    List<Problem> warnings) {

  public List<Layer.OfObjects> objectLayers() {
    return layers.stream()
        .filter(Layer.OfObjects.class::isInstance)
        .map(Layer.OfObjects.class::cast)
        .toList();
  }

  /** Returns the names of the layers and groups. */
  public List<String> layerNames() {
    return layers.stream().flatMap(layer -> layer.style().names().stream()).distinct().toList();
  }

  /**
   * Returns the matrix from the map's pixels to the space of its object, where y is up.
   *
   * @param pixelsPerUnit 0 for the height of a tile
   */
  public Matrix3x2d toUnits(float pixelsPerUnit) {
    double unit = 1.0 / (pixelsPerUnit == 0 ? grid.tileHeight() : pixelsPerUnit);
    return new Matrix3x2d(unit, 0, 0, -unit, 0, infinite ? 0 : bounds.bottom() * unit);
  }
}
