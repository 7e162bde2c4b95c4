package dev.orrery.tiled.internal.collision;

import dev.orrery.tiled.internal.model.CustomProperty;
import dev.orrery.tiled.internal.model.FlippedTile;
import dev.orrery.tiled.internal.model.Grid;
import dev.orrery.tiled.internal.model.LayerStyle;
import dev.orrery.tiled.internal.model.Matrices;
import dev.orrery.tiled.internal.model.ObjectData;
import dev.orrery.tiled.internal.model.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/** Decides which tiles and objects collide, and with what shapes. */
public final class Solids {
  /** The properties that these rules read. */
  public static final Set<String> PROPERTIES =
      Set.of(
          "solid", "oneWay", "trigger", "friction", "restitution", "categoryNames", "meetsNames");

  /**
   * A shape drawn freehand that ends this near its tile's edge is taken to end there, in pixels.
   */
  private static final double SNAP = 0.5;

  /** One shape, before it is merged. */
  record Solid(ColliderSettings settings, Geometry geometry) {}

  private Solids() {}

  /** Returns whether a tile or an object has colliders, if no prefab takes its place. */
  public static boolean collides(LayerStyle layer, ObjectData object) {
    return collides(layer, object.properties(), !shapesOf(object).isEmpty());
  }

  private static boolean collides(
      LayerStyle layer, Map<String, CustomProperty> own, boolean hasShapes) {
    // A layer with parallax is not where it seems to be, so it is scenery unless it says otherwise.
    if (!ColliderSettings.flag(layer.properties(), "solid", !layer.hasParallax())) {
      return false;
    }
    Map<String, CustomProperty> all = CustomProperty.merge(layer.properties(), own);
    return ColliderSettings.flag(
        all,
        "solid",
        hasShapes
            || ColliderSettings.flag(all, "oneWay", false)
            || ColliderSettings.flag(all, "trigger", false));
  }

  private static List<ObjectData> shapesOf(ObjectData object) {
    return object.form() instanceof ObjectData.TileObject tileObject
        ? tileObject.tile().tile().shapes()
        : List.of();
  }

  /** Returns the shapes of a tile, from the bottom left corner of its cell. */
  static List<Solid> ofCell(LayerStyle layer, FlippedTile flipped, Grid grid) {
    Tile tile = flipped.tile();
    if (!collides(layer, tile.properties(), !tile.shapes().isEmpty())) {
      return List.of();
    }
    Map<String, CustomProperty> all = CustomProperty.merge(layer.properties(), tile.properties());
    return tile.shapes().isEmpty()
        ? solid(tile.className(), all, Geometry.polygon(grid.cellOutline(), layer.position()))
        : drawn(tile, tile.className(), all, flipped.inCell(tile.image(), grid, new Matrix3x2d()));
  }

  /** Returns the shapes of an object, in its layer's pixels. */
  static List<Solid> ofObject(LayerStyle layer, ObjectData object, Grid grid) {
    if (!collides(layer, object)) {
      return List.of();
    }
    Map<String, CustomProperty> all = CustomProperty.merge(layer.properties(), object.properties());
    Matrix3x2d placement = object.placement(grid);
    if (object.form() instanceof ObjectData.TileObject tileObject && !shapesOf(object).isEmpty()) {
      Tile tile = tileObject.tile().tile();
      tileObject.tile().intoBox(tile.image(), object.width(), object.height(), grid, placement);
      return drawn(tile, object.className(), all, placement);
    }
    return solid(object.className(), all, Geometry.of(object, placement));
  }

  private static List<Solid> drawn(
      Tile tile, String tag, Map<String, CustomProperty> inherited, Matrix3x2dc fromImage) {
    Grid grid = tile.style().shapeGrid();
    List<Solid> solids = new ArrayList<>();
    for (ObjectData shape : tile.shapes()) {
      if (!ColliderSettings.flag(shape.properties(), "solid", true)) {
        continue;
      }
      Matrix3x2d toImage =
          new Matrix3x2d()
              .translation(0, grid.isIsometric() ? tile.image().height() - grid.tileHeight() : 0)
              .mul(shape.placement(grid));
      Geometry geometry =
          shape.form() == ObjectData.Plain.ELLIPSE || shape.form() == ObjectData.Plain.CAPSULE
              ? Geometry.of(shape, new Matrix3x2d(fromImage).mul(toImage))
              : Geometry.of(shape, snap(Matrices.apply(toImage, shape.outline()), tile), fromImage);
      solids.addAll(
          solid(
              shape.className().isEmpty() ? tag : shape.className(),
              CustomProperty.merge(inherited, shape.properties()),
              geometry));
    }
    return solids;
  }

  private static double[] snap(double[] points, Tile tile) {
    for (int i = 0; i < points.length; i++) {
      int far = i % 2 == 0 ? tile.image().width() : tile.image().height();
      if (Math.abs(points[i]) < SNAP) {
        points[i] = 0;
      } else if (Math.abs(points[i] - far) < SNAP) {
        points[i] = far;
      }
    }
    return points;
  }

  private static List<Solid> solid(
      String tag, Map<String, CustomProperty> properties, @Nullable Geometry geometry) {
    return geometry == null
        ? List.of()
        : List.of(new Solid(ColliderSettings.of(tag, properties), geometry));
  }
}
