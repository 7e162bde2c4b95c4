package dev.orrery.libgdx;

import com.google.inject.Inject;
import dev.orrery.draw.Area;
import dev.orrery.draw.Color;
import dev.orrery.draw.edit.Gizmo;
import dev.orrery.draw.edit.GizmoCanvas;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;

/** Shows a camera's frame and bounds in the editor, with handles for both. */
final class CameraGizmo implements Gizmo<Camera> {
  private static final Color FRAME = Color.rgb(0xc9a6ff).withAlpha(0.45f);
  private static final Color BOUNDS = Color.rgb(0xecc560).withAlpha(0.6f);

  @Inject
  CameraGizmo() {}

  @Override
  public void describe(Camera camera, GizmoCanvas canvas) {
    Matrix4f m = camera.owner().transform().globalMatrix(new Matrix4f());
    float angle = camera.followRotation ? (float) Math.atan2(-m.m10(), m.m11()) : 0;
    float right = camera.width / 2;
    float top = camera.height / 2;
    canvas.inSpace(new Matrix3x2f().translation(m.m30(), m.m31()).rotate(angle)).color(FRAME);
    frame(canvas, -right, -top, right, top);
    // The frame is always centred on the object, so a side that is dragged takes its opposite
    // along.
    canvas.boxHandles(
        "Size",
        0,
        0,
        camera.width,
        camera.height,
        (x, y, width, height) -> {
          camera.width = x == 0 ? width : centredSize(camera.width, 2 * right, width);
          camera.height = y == 0 ? height : centredSize(camera.height, 2 * top, height);
        });
    Area bounds = camera.bounds;
    if (bounds != null) {
      canvas.inSpaceOf(null).color(BOUNDS);
      frame(canvas, bounds.left(), bounds.bottom(), bounds.right(), bounds.top());
      canvas.boxHandles(
          "Bounds",
          (bounds.left() + bounds.right()) / 2,
          (bounds.bottom() + bounds.top()) / 2,
          bounds.right() - bounds.left(),
          bounds.top() - bounds.bottom(),
          (x, y, width, height) ->
              camera.bounds =
                  new Area(x - width / 2, y - height / 2, x + width / 2, y + height / 2));
    }
  }

  /** Returns the size that puts both sides as far out as the dragged one, unless that is none. */
  private static float centredSize(float last, float atStart, float dragged) {
    float size = 2 * dragged - atStart;
    return size > 0 ? size : last;
  }

  /** A line and no polygon, so that a click inside it selects what is seen there. */
  private static void frame(GizmoCanvas canvas, float left, float bottom, float right, float top) {
    canvas.line(left, bottom, right, bottom, right, top, left, top, left, bottom);
  }
}
