package dev.orrery.physics.internal.joint;

import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.draw.edit.Gizmo;
import dev.orrery.draw.edit.GizmoCanvas;
import dev.orrery.physics.joint.DistanceJoint;
import dev.orrery.physics.joint.Joint;
import dev.orrery.physics.joint.SliderJoint;
import dev.orrery.physics.joint.SpringJoint;
import dev.orrery.world.GameObject;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Gives the editor handles for a joint's anchors, and for a slider's axis. */
final class JointGizmo implements Gizmo<Joint<?>> {
  @Inject
  JointGizmo() {}

  @Override
  public void describe(Joint<?> joint, GizmoCanvas canvas) {
    Vector2f anchor = joint.anchor(new Vector2f());
    // Transparent, since JointOutlines draws the lines already.
    canvas
        .color(Color.WHITE.withAlpha(0))
        .pointHandle("Anchor", anchor.x, anchor.y, joint::setAnchor);
    if (joint instanceof SliderJoint slider) {
      Vector2f ahead = slider.axis(new Vector2f()).normalize().add(anchor);
      canvas.pointHandle(
          "Axis", ahead.x, ahead.y, (x, y) -> slider.setAxis(x - anchor.x, y - anchor.y));
    } else if (joint instanceof DistanceJoint distance) {
      describeOtherEnd(joint, canvas, distance::setOtherAnchor);
    } else if (joint instanceof SpringJoint spring) {
      describeOtherEnd(joint, canvas, spring::setOtherAnchor);
    }
  }

  private static void describeOtherEnd(
      Joint<?> joint, GizmoCanvas canvas, GizmoCanvas.PointEdit edit) {
    GameObject other = joint.other();
    Vector2fc anchor = JointOutlines.otherAnchorOf(joint);
    if (anchor != null && (other == null || other.isAlive())) {
      Vector3f near = inWorld(joint.owner(), joint.anchor(new Vector2f()));
      Vector3f far = inWorld(other, anchor);
      canvas.inSpaceOf(null).line(near.x, near.y, far.x, far.y);
      canvas.inSpaceOf(other).pointHandle("Other Anchor", anchor.x(), anchor.y(), edit);
    }
  }

  private static Vector3f inWorld(@Nullable GameObject object, Vector2fc point) {
    Vector3f at = new Vector3f(point, 0);
    return object == null
        ? at
        : object.transform().globalMatrix(new Matrix4f()).transformPosition(at);
  }
}
