package dev.orrery.editor.internal.viewport.gizmo;

import dev.orrery.draw.Color;
import dev.orrery.draw.edit.GizmoCanvas;
import dev.orrery.world.GameObject;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix3x2fc;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Collects what one gizmo describes. */
final class RecordingCanvas implements GizmoCanvas {
  private static final Color DEFAULT_COLOR = Color.rgb(0x86d474).withAlpha(0.6f);
  private static final double MIN_RADIUS_PIXELS = 10;

  private final GameObject owner;
  private final Object component;
  private final Figures into;
  private final boolean selected;

  /** The side of a pixel in world units, or 0 if no handles are wanted. */
  private final double pixel;

  private Space space;
  private Color color = DEFAULT_COLOR;

  RecordingCanvas(
      GameObject owner, Object component, Figures into, boolean selected, double pixel) {
    this.owner = owner;
    this.component = component;
    this.into = into;
    this.selected = selected;
    this.pixel = pixel;
    space = Space.of(owner);
  }

  @Override
  public GameObject owner() {
    return owner;
  }

  @Override
  public boolean isSelected() {
    return selected;
  }

  @Override
  public GizmoCanvas inSpaceOf(@Nullable GameObject object) {
    space = Space.of(object);
    return this;
  }

  @Override
  public GizmoCanvas inSpace(Matrix3x2fc toWorld) {
    space = Space.of(toWorld);
    return this;
  }

  @Override
  public GizmoCanvas color(Color color) {
    this.color = color;
    return this;
  }

  @Override
  public GizmoCanvas line(float... points) {
    return path(points, false);
  }

  @Override
  public GizmoCanvas polygon(float... points) {
    return path(points, true);
  }

  @Override
  public GizmoCanvas circle(float x, float y, float radius) {
    return outline(new Ellipse2D.Double(x - radius, y - radius, 2.0 * radius, 2.0 * radius), true);
  }

  @Override
  public GizmoCanvas pointHandle(String name, float x, float y, PointEdit edit) {
    Space in = space;
    Handle.Drag drag =
        (world, snap, symmetric) -> {
          Vector2d to = in.dragged(world, snap);
          edit.set((float) to.x, (float) to.y);
        };
    if (wantsHandles()) {
      add(List.of(new Handle(Handle.Kind.POINT, name, in.toWorld(x, y), component, drag, null)));
    }
    return this;
  }

  @Override
  public GizmoCanvas boxHandles(
      String name, float x, float y, float width, float height, BoxEdit edit) {
    if (wantsHandles()) {
      add(
          new BoxHandles(space, new BoxHandles.Span(x, width), new BoxHandles.Span(y, height), edit)
              .handles(name, component, pixel));
    }
    return this;
  }

  @Override
  public GizmoCanvas radiusHandle(
      String name, float x, float y, float radius, Consumer<Float> edit) {
    Space in = space;
    double scale = in.scaleX();
    Handle.Drag drag =
        (world, snap, symmetric) -> {
          double length = snap.onGrid(in.toLocal(world).distance(x, y) * scale) / scale;
          edit.accept((float) Math.max(snap.leastSize(scale), snap.roundToPixel(length, scale)));
        };
    if (wantsHandles() && (radius <= 0 || radius * scale >= MIN_RADIUS_PIXELS * pixel)) {
      // On the left, where the arrows of the Move tool are not.
      Point2D at = in.toWorld(x - radius, y);
      add(List.of(new Handle(Handle.Kind.SIZE, name, at, component, drag, null)));
    }
    return this;
  }

  @Override
  public GizmoCanvas pathHandles(
      String name, float[] points, boolean closed, Consumer<float[]> edit) {
    checkPairs(points);
    if (wantsHandles()) {
      add(new PathHandles(space, points, closed, edit).handles(name, component, pixel));
    }
    return this;
  }

  private boolean wantsHandles() {
    return pixel > 0 && space.isInvertible();
  }

  private void add(List<Handle> handles) {
    for (Handle handle : handles) {
      if (Double.isFinite(handle.at().getX() + handle.at().getY())) {
        into.handles().add(handle);
      }
    }
  }

  private GizmoCanvas path(float[] points, boolean closed) {
    checkPairs(points);
    if (points.length == 0) {
      return this;
    }
    Path2D path = new Path2D.Float(Path2D.WIND_EVEN_ODD, points.length / 2 + 1);
    path.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
    }
    if (closed) {
      path.closePath();
    }
    return outline(path, closed);
  }

  private GizmoCanvas outline(Shape local, boolean closed) {
    Shape shape = space.toWorld(local);
    Rectangle2D box = shape.getBounds2D();
    // The inspector reports a value that is not finite. It is skipped here, or framing would fail.
    if (Double.isFinite(box.getMaxX() + box.getMaxY())) {
      into.outlines().add(new Outline(shape, closed, new java.awt.Color(color.argb(), true)));
    }
    return this;
  }

  private static void checkPairs(float[] points) {
    if (points.length % 2 != 0) {
      throw new IllegalArgumentException(
          "A gizmo gave %d coordinates. Give x, y pairs.".formatted(points.length));
    }
  }
}
