package dev.orrery.tiled.internal.model;

import dev.orrery.scene.file.Problem;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.Map;
import org.joml.Matrix3x2d;

/**
 * An object of an object layer, or a collision shape of a tile, with what it inherits from its
 * template and its tile.
 *
 * @param rotation in degrees, clockwise around its position
 */
public record ObjectData(
    int id,
    String name,
    String className,
    double x,
    double y,
    double width,
    double height,
    double rotation,
    boolean visible,
    float opacity,
    Form form,
    Map<String, CustomProperty> properties,
    Position position) {

  /** What an object is. */
  public sealed interface Form {}

  /** The forms that need no more than the object's size. */
  public enum Plain implements Form {
    RECTANGLE,
    ELLIPSE,
    CAPSULE,
    POINT
  }

  /** A polygon, or if it is not closed a polyline. The numbers are x, y pairs. */
  public record Line(DoubleList points, boolean closed) implements Form {}

  /** A tile object. */
  public record TileObject(FlippedTile tile) implements Form {}

  /** A text object. */
  public record Text(TextData data) implements Form {}

  /** Returns whether a game shows it. Shapes are only for the map's author to see. */
  public boolean isDrawn() {
    return form instanceof TileObject || form instanceof Text;
  }

  /** Returns a warning that names this object. */
  public Problem warning(Position at, String message, String suggestion) {
    String object = name.isEmpty() ? Integer.toString(id) : id + " \"" + name + '"';
    return at.problem(Problem.Severity.WARNING, object, message, suggestion);
  }

  /**
   * Returns the matrix to the picture from the object's own space, in which its box runs from the
   * origin to its width and height.
   */
  public Matrix3x2d placement(Grid grid) {
    Matrix3x2d projection = grid.projection();
    double[] at = Matrices.apply(projection, x, y);
    Matrix3x2d matrix = Matrices.rotate(new Matrix3x2d().translation(at[0], at[1]), rotation);
    if (form instanceof TileObject tileObject) {
      TileStyle.Alignment alignment = tileObject.tile.tile().style().alignment();
      if (alignment == null) {
        alignment =
            grid.isIsometric() ? TileStyle.Alignment.BOTTOM : TileStyle.Alignment.BOTTOMLEFT;
      }
      return matrix.translate(-alignment.x * width, -alignment.y * height);
    }
    // Tiles, text and the marks of points stand upright; all else lies on the ground.
    return form instanceof Text || form == Plain.POINT
        ? matrix
        : matrix.mul(projection.setTranslation(0, 0));
  }

  /** Returns the object's corners in its own space. Curves become short lines. */
  public double[] outline() {
    return outline(6);
  }

  /** Returns the corners, with this many lines for each quarter of a curve. */
  public double[] outline(int steps) {
    if (form instanceof Line line) {
      return line.points.toDoubleArray();
    } else if (form == Plain.POINT) {
      return new double[] {0, 0};
    } else if (form == Plain.ELLIPSE) {
      return rounded(width / 2, height / 2, steps);
    } else if (form == Plain.CAPSULE) {
      return rounded(Math.min(width, height) / 2, Math.min(width, height) / 2, steps);
    }
    return new Box(0, 0, width, height).corners();
  }

  private double[] rounded(double radiusX, double radiusY, int steps) {
    double[] points = new double[8 * (steps + 1)];
    int next = 0;
    for (int corner = 0; corner < 4; corner++) {
      double centerX = corner == 0 || corner == 3 ? width - radiusX : radiusX;
      double centerY = corner < 2 ? height - radiusY : radiusY;
      for (int i = 0; i <= steps; i++) {
        Matrix3x2d turn = Matrices.rotate(new Matrix3x2d(), 90 * (corner + (double) i / steps));
        points[next++] = centerX + radiusX * turn.m00;
        points[next++] = centerY + radiusY * turn.m01;
      }
    }
    return points;
  }
}
