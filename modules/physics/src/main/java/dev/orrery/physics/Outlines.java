package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.physics.internal.geometry.Convexes;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws shapes and joints from their components, so it needs no bodies. */
final class Outlines extends WorldModule {
  private static final int LAYER = 1000;
  private static final float FILL = 0.16f;
  private static final Color FIXED = Color.rgb(0x9aa7b8);
  private static final Color AWAKE = Color.rgb(0xffb347);
  private static final Color ASLEEP = Color.rgb(0x5aa9ff);
  private static final Color TRIGGER = Color.rgb(0x5fe08a);
  private static final Color CHARACTER = Color.rgb(0xd98cff);
  private static final Color JOINT = Color.rgb(0xfff3b0);
  private static final float PIN_RADIUS = 0.08f;
  private static final int CAP_POINTS = 13;

  private final Pen pen;
  private final SettingsManager settings;
  private final ShapeManager.Colliders colliders;
  private final ShapeManager.Triggers triggers;
  private final List<JointManager<?>> joints;
  private final Matrix4f matrix = new Matrix4f();
  private final Vector2f center = new Vector2f();

  @Inject
  Outlines(
      DrawList draw,
      SettingsManager settings,
      ShapeManager.Colliders colliders,
      ShapeManager.Triggers triggers,
      JointManager.Hinges hinges,
      JointManager.Sliders sliders,
      JointManager.Welds welds,
      JointManager.Distances distances,
      JointManager.Springs springs) {
    this.pen = draw.pen().layer(LAYER);
    this.settings = settings;
    this.colliders = colliders;
    this.triggers = triggers;
    this.joints = List.of(hinges, sliders, welds, distances, springs);
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("draw", this::draw).in(Phase.PRESENT);
  }

  private void draw(UpdateContext frame) {
    if (world().runMode() == RunMode.EDITOR || settings.current().hasOutlines()) {
      for (Collider collider : colliders.active()) {
        draw(collider, colorOf(collider), frame.alpha());
      }
      for (Trigger trigger : triggers.active()) {
        draw(trigger, TRIGGER, frame.alpha());
      }
      for (JointManager<?> manager : joints) {
        for (Joint<?> joint : manager.active()) {
          draw(joint, frame.alpha());
        }
      }
    }
  }

  private void draw(PhysicsShape<?> shape, Color color, float alpha) {
    shape.center(center);
    Matrix4f m =
        shape.owner().transform().presentedMatrix(alpha, matrix).translate(center.x, center.y, 0);
    pen.color(color.r(), color.g(), color.b(), FILL);
    if (shape.shape() == PhysicsShape.Shape.CIRCLE) {
      float radius =
          shape.radius() * (float) Convexes.circleScale(m.m00(), m.m01(), m.m10(), m.m11());
      pen.at(m.m30(), m.m31(), (float) StrictMath.atan2(m.m01(), m.m00()), radius);
      // The spoke shows it roll.
      pen.fillCircle(0, 0, 1).color(color).circle(0, 0, 1).line(0, 0, 1, 0);
    } else if (shape.shape() == PhysicsShape.Shape.CAPSULE) {
      drawCapsule(shape.size(new Vector2f()), m, color);
    } else {
      float[] corners = shape.corners();
      // A list that is being typed into the inspector is odd half the time.
      float[] pairs =
          corners.length % 2 == 0 ? corners : Arrays.copyOf(corners, corners.length - 1);
      if (shape.shape() == PhysicsShape.Shape.CHAIN) {
        pen.at(m).color(color).polyline(pairs);
      } else {
        pen.at(m).fillPolygon(pairs).color(color).polygon(pairs);
      }
    }
    if (shape instanceof Collider collider && collider.isOneWay()) {
      // An arrow shows the way through.
      pen.at(m).line(-0.15f, -0.08f, 0, 0.08f).line(0, 0.08f, 0.15f, -0.08f);
    }
  }

  private void drawCapsule(Vector2f size, Matrix4f m, Color color) {
    Vector2f across = new Vector2f(m.m00(), m.m01()).mul(size.x);
    Vector2f upward = new Vector2f(m.m10(), m.m11()).mul(size.y);
    Vector2f axis = across.length() > upward.length() ? across : upward;
    float radius = Math.min(across.length(), upward.length()) / 2;
    float[] outline = new float[4 * CAP_POINTS];
    for (int i = 0; i < CAP_POINTS; i++) {
      double angle = Math.PI * i / (CAP_POINTS - 1);
      outline[2 * i] = axis.length() / 2 - radius + radius * (float) StrictMath.sin(angle);
      outline[2 * i + 1] = -radius * (float) StrictMath.cos(angle);
      outline[2 * (CAP_POINTS + i)] = -outline[2 * i];
      outline[2 * (CAP_POINTS + i) + 1] = -outline[2 * i + 1];
    }
    pen.at(m.m30(), m.m31(), (float) StrictMath.atan2(axis.y, axis.x), 1);
    pen.fillPolygon(outline).color(color).polygon(outline);
  }

  /** A pin at each anchor, with a line between two anchors or along a slider's axis. */
  private void draw(Joint<?> joint, float alpha) {
    Vector3f own = inWorld(joint.owner(), joint.anchor(), alpha);
    pen.at(0, 0, 0, 1).color(JOINT).circle(own.x, own.y, PIN_RADIUS);
    GameObject other = joint.other();
    Vector2fc otherAnchor = joint.otherAnchor();
    if (otherAnchor != null && (other == null || other.isActive())) {
      Vector3f far = inWorld(other, otherAnchor, alpha);
      pen.line(own.x, own.y, far.x, far.y).circle(far.x, far.y, PIN_RADIUS);
    }
    Vector2fc axis = joint.axis();
    if (axis != null && axis.length() > 0) {
      Vector3f ahead =
          inWorld(joint.owner(), axis.normalize(new Vector2f()).add(joint.anchor()), alpha);
      pen.line(2 * own.x - ahead.x, 2 * own.y - ahead.y, ahead.x, ahead.y);
    }
  }

  private Vector3f inWorld(@Nullable GameObject object, Vector2fc point, float alpha) {
    Vector3f at = new Vector3f(point, 0);
    return object == null
        ? at
        : object.transform().presentedMatrix(alpha, matrix).transformPosition(at);
  }

  private static Color colorOf(Collider collider) {
    for (GameObject at = collider.owner(); at != null; at = at.parent()) {
      CharacterMover mover = at.get(CharacterMover.class);
      if (mover != null && mover.isActive()) {
        return CHARACTER;
      }
      RigidBody rigid = at.get(RigidBody.class);
      if (rigid != null && rigid.isActive()) {
        return rigid.isSleeping() ? ASLEEP : AWAKE;
      }
    }
    return FIXED;
  }
}
