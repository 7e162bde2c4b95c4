package dev.orrery.editor.internal.viewport.gizmo;

import dev.orrery.draw.edit.Gizmo;
import dev.orrery.draw.edit.GizmoCanvas;
import dev.orrery.spatial.Bounds;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The gizmo of {@link Bounds}. It is here because the spatial artifact does not depend on draw. */
final class BoundsGizmo implements Gizmo<Bounds> {
  @Override
  public void describe(Bounds bounds, GizmoCanvas canvas) {
    Vector3f center = bounds.center(new Vector3f());
    if (bounds.shape() == Bounds.Shape.BOX) {
      Vector3f size = bounds.size(new Vector3f());
      canvas
          .box(center.x, center.y, size.x, size.y)
          .boxHandles(
              "Size",
              center.x,
              center.y,
              size.x,
              size.y,
              (x, y, width, height) ->
                  bounds.setBox(width, height, size.z).setCenter(x, y, center.z));
    } else {
      // A sphere grows by its owner's largest scale.
      Matrix4f m = bounds.owner().transform().globalMatrix(new Matrix4f()).translate(center);
      Vector3f scale = m.getScale(new Vector3f());
      canvas
          .inSpace(
              new Matrix3x2f().translation(m.m30(), m.m31()).scale(scale.get(scale.maxComponent())))
          .circle(0, 0, bounds.radius())
          .radiusHandle("Radius", 0, 0, bounds.radius(), bounds::setSphere);
    }
  }
}
