package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.History;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Moves, rotates or scales objects. Each move starts again from where they were. */
final class TransformDrag implements Drag {
  private static final double ANGLE_STEP = Math.toRadians(15);
  private static final double FINE_ANGLE_STEP = Math.toRadians(0.1);

  private record Start(float x, float y, Quaternionf rotation, Vector3f scale, boolean mirrored) {}

  final Handles.Grip grip;

  private final Document document;
  private final Camera camera;
  private final Handles handles;
  private final List<GameObject> objects;
  private final Map<GameObject, Start> starts = new HashMap<>();
  private final Point2D fromPixel;
  private final Point2D fromWorld;
  private final History.Group group;

  TransformDrag(
      Document document, Camera camera, Handles handles, Handles.Grip grip, Point2D pixel) {
    this.document = document;
    this.camera = camera;
    this.handles = handles;
    this.grip = grip;
    objects = document.selection().outermost();
    for (GameObject object : objects) {
      Transform now = object.transform();
      GameObject parent = object.parent();
      boolean mirrored =
          parent != null && parent.transform().globalMatrix(new Matrix4f()).determinant3x3() < 0;
      starts.put(
          object,
          new Start(
              now.globalX(),
              now.globalY(),
              now.rotation(new Quaternionf()),
              now.scale(new Vector3f()),
              mirrored));
    }
    fromPixel = pixel;
    fromWorld = camera.toWorld(pixel);
    group = document.history().group(Widgets.title(handles.tool.name()));
  }

  @Override
  public void moveTo(Point2D pixel, boolean snap, boolean symmetric) {
    BiConsumer<Transform, Start> change =
        switch (handles.tool) {
          case MOVE, SHAPE -> move(camera.toWorld(pixel), snap);
          case ROTATE -> rotate(handles.local(fromPixel), handles.local(pixel), snap);
          case SCALE -> scale(pixel, snap);
        };
    document
        .commands()
        .edit(
            "Drag",
            objects,
            object ->
                change.accept(object.transform(), Objects.requireNonNull(starts.get(object))));
  }

  @Override
  public void finish() {
    group.close();
  }

  @Override
  public void cancel() {
    group.cancel();
  }

  private BiConsumer<Transform, Start> move(Point2D to, boolean snap) {
    double dx =
        grip == Handles.Grip.Y
            ? 0
            : shift(handles.pivot.getX(), to.getX() - fromWorld.getX(), snap);
    double dy =
        grip == Handles.Grip.X
            ? 0
            : shift(handles.pivot.getY(), to.getY() - fromWorld.getY(), snap);
    return (transform, start) ->
        transform.setGlobalPosition((float) (start.x() + dx), (float) (start.y() + dy));
  }

  private double shift(double from, double by, boolean snap) {
    return camera.snap(snap).inWorld(from + by) - from;
  }

  private BiConsumer<Transform, Start> rotate(Point2D from, Point2D to, boolean snap) {
    double angle =
        round(
            Math.atan2(to.getY(), to.getX()) - Math.atan2(from.getY(), from.getX()),
            snap ? ANGLE_STEP : FINE_ANGLE_STEP);
    AffineTransform orbit =
        AffineTransform.getRotateInstance(angle, handles.pivot.getX(), handles.pivot.getY());
    return (transform, start) -> {
      transform.setRotationZ((float) (start.mirrored() ? -angle : angle)).rotate(start.rotation());
      if (objects.size() > 1) {
        Point2D at = orbit.transform(new Point2D.Float(start.x(), start.y()), null);
        transform.setGlobalPosition((float) at.getX(), (float) at.getY());
      }
    };
  }

  private BiConsumer<Transform, Start> scale(Point2D pixel, boolean snap) {
    double pulled =
        switch (grip) {
          case X -> handles.local(pixel).getX() - handles.local(fromPixel).getX();
          case Y -> handles.local(pixel).getY() - handles.local(fromPixel).getY();
          // Right or up grows, however the object is turned.
          case BOTH -> pixel.getX() - fromPixel.getX() + fromPixel.getY() - pixel.getY();
        };
    double step = snap ? 0.25 : 0.01;
    // Never 0, from which no drag could bring the object back.
    double factor = Math.max(step, round(1 + pulled / Handles.LENGTH, step));
    return (transform, start) ->
        transform.setScale(
            (float) (start.scale().x * (grip == Handles.Grip.Y ? 1 : factor)),
            (float) (start.scale().y * (grip == Handles.Grip.X ? 1 : factor)),
            (float) (start.scale().z * (grip == Handles.Grip.BOTH ? factor : 1)));
  }

  private static double round(double value, double step) {
    return Math.round(value / step) * step;
  }
}
