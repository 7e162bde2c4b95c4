package dev.orrery.tiled;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import dev.orrery.physics.PhysicsShape;
import dev.orrery.scene.file.Problem;
import dev.orrery.tiled.internal.collision.Geometry;
import dev.orrery.tiled.internal.model.FlippedTile;
import dev.orrery.tiled.internal.model.Grid;
import dev.orrery.tiled.internal.model.LayerStyle;
import dev.orrery.tiled.internal.model.Matrices;
import dev.orrery.tiled.internal.model.ObjectData;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Puts a new object where it is in its map, and tells it its form. */
final class ObjectPlacer {
  private final Grid grid;
  private final Matrix3x2dc toUnits;
  private final Consumer<Problem> problems;

  ObjectPlacer(Grid grid, Matrix3x2dc toUnits, Consumer<Problem> problems) {
    this.grid = grid;
    this.toUnits = toUnits;
    this.problems = problems;
  }

  void place(GameObject root, ObjectData source, LayerStyle layer) {
    boolean hasBox =
        source.form() != ObjectData.Plain.POINT && !(source.form() instanceof ObjectData.Line);
    double width = hasBox ? source.width() : 0;
    double height = hasBox ? source.height() : 0;
    Matrix3x2d toMap =
        new Matrix3x2d(toUnits)
            .translate(layer.offsetX(), layer.offsetY())
            .mul(source.placement(grid));
    double[] center = Matrices.apply(toMap, width / 2, height / 2);
    Transform transform = root.transform().setPosition((float) center[0], (float) center[1]);
    if (source.rotation() != 0) {
      transform.setRotationZ(transform.rotationZ() - (float) Math.toRadians(source.rotation()));
    }
    if (source.form() instanceof ObjectData.TileObject tileObject) {
      stretch(transform, tileObject.tile(), width, height);
    }

    Vector3f scale = transform.scale(new Vector3f());
    Matrix3x2d toRoot = new Matrix3x2d().scaling(inverse(scale.x), inverse(scale.y));
    Matrices.rotate(toRoot, source.rotation()).translate(-center[0], -center[1]).mul(toMap);
    MapObject described =
        Objects.requireNonNullElseGet(root.get(MapObject.class), () -> root.add(MapObject.class));
    double[] points =
        source.form() instanceof ObjectData.Line
            ? Matrices.apply(toRoot, source.outline())
            : new double[0];
    described.describe(
        source,
        new Vector2f(
            (float) Math.abs(width * toUnits.m00() * inverse(scale.x)),
            (float) Math.abs(height * toUnits.m00() * inverse(scale.y))),
        Floats.toArray(Doubles.asList(points)));
    if (described.isFitShapes()) {
      fitShapes(root, source, toRoot);
    }
  }

  /** An instance is mirrored and resized as its tile is in Tiled. */
  private static void stretch(Transform transform, FlippedTile tile, double width, double height) {
    double x = width / tile.tile().image().width();
    double y = height / tile.tile().image().height();
    if (tile.tile().style().keepsAspect()) {
      x = Math.min(x, y);
      y = x;
    }
    Vector3f scale = transform.scale(new Vector3f());
    transform.setScale(
        (float) (scale.x * (tile.isFlippedHorizontally() ? -x : x)),
        (float) (scale.y * (tile.isFlippedVertically() ? -y : y)));
  }

  private void fitShapes(GameObject root, ObjectData source, Matrix3x2dc toRoot) {
    // A geometry is rounded to a part of a pixel, so it is made in pixels.
    double unit = toUnits.m00();
    Geometry geometry = Geometry.of(source, new Matrix3x2d().scaling(1 / unit).mul(toRoot));
    for (Component component : root.components()) {
      if (geometry != null && component instanceof PhysicsShape<?> shape) {
        geometry.applyTo(shape, new Matrix3x2d().scaling(unit), problems);
      }
    }
  }

  private static double inverse(float scale) {
    return scale == 0 ? 1 : 1.0 / scale;
  }
}
