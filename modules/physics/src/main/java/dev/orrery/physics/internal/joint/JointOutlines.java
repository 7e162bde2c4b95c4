package dev.orrery.physics.internal.joint;

import com.google.inject.Inject;
import dev.orrery.draw.Pen;
import dev.orrery.physics.joint.DistanceJoint;
import dev.orrery.physics.joint.Joint;
import dev.orrery.physics.joint.SliderJoint;
import dev.orrery.physics.joint.SpringJoint;
import dev.orrery.world.GameObject;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws a pin at each anchor, with a line between two anchors or along a slider's axis. */
public final class JointOutlines {
  private static final float PIN_RADIUS = 0.08f;

  private final List<JointManager<?>> managers;
  private final Matrix4f matrix = new Matrix4f();

  @Inject
  JointOutlines(
      JointManager.Hinges hinges,
      JointManager.Sliders sliders,
      JointManager.Welds welds,
      JointManager.Distances distances,
      JointManager.Springs springs) {
    managers = List.of(hinges, sliders, welds, distances, springs);
  }

  /** Draws every active joint, in the pen's colour and width. */
  public void draw(Pen pen, float alpha) {
    for (JointManager<?> manager : managers) {
      for (Joint<?> joint : manager.active()) {
        draw(joint, pen, alpha);
      }
    }
  }

  private void draw(Joint<?> joint, Pen pen, float alpha) {
    Vector2f anchor = joint.anchor(new Vector2f());
    Vector3f own = inWorld(joint.owner(), anchor, alpha);
    pen.at(0, 0, 0, 1).circle(own.x, own.y, PIN_RADIUS);
    GameObject other = joint.other();
    Vector2f otherAnchor = otherAnchorOf(joint);
    if (otherAnchor != null && (other == null || other.isActive())) {
      Vector3f far = inWorld(other, otherAnchor, alpha);
      pen.line(own.x, own.y, far.x, far.y).circle(far.x, far.y, PIN_RADIUS);
    }
    Vector2f axis = joint instanceof SliderJoint slider ? slider.axis(new Vector2f()) : null;
    if (axis != null && axis.length() > 0) {
      Vector3f ahead = inWorld(joint.owner(), axis.normalize().add(anchor), alpha);
      pen.line(2 * own.x - ahead.x, 2 * own.y - ahead.y, ahead.x, ahead.y);
    }
  }

  /** Returns null for the kinds of joint that have only one anchor. */
  static @Nullable Vector2f otherAnchorOf(Joint<?> joint) {
    if (joint instanceof DistanceJoint distance) {
      return distance.otherAnchor(new Vector2f());
    }
    return joint instanceof SpringJoint spring ? spring.otherAnchor(new Vector2f()) : null;
  }

  private Vector3f inWorld(@Nullable GameObject object, Vector2fc point, float alpha) {
    Vector3f at = new Vector3f(point, 0);
    return object == null
        ? at
        : object.transform().presentedMatrix(alpha, matrix).transformPosition(at);
  }
}
