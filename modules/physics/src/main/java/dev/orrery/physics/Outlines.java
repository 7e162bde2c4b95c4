package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.draw.edit.EditSupport;
import dev.orrery.physics.internal.geometry.Convexes;
import dev.orrery.physics.internal.joint.JointOutlines;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import org.joml.Matrix4f;
import org.joml.Vector2f;

/** Draws shapes and joints from their components, so it needs no bodies. */
final class Outlines extends WorldModule {
  private static final int LAYER = 1000;
  private static final float FILL = 0.16f;
  private static final float LINE_WIDTH = 1.5f;
  private static final Color BORDER = Color.rgb(0x000000).withAlpha(0.6f);
  private static final Color JOINT = Color.rgb(0xfff3b0);
  private static final Color FIXED = Color.rgb(0x9aa7b8);
  private static final Color AWAKE = Color.rgb(0xffb347);
  private static final Color ASLEEP = Color.rgb(0x5aa9ff);
  private static final Color TRIGGER = Color.rgb(0x5fe08a);
  private static final Color CHARACTER = Color.rgb(0xd98cff);

  private final Pen pen;
  private final EditSupport editor;
  private final SettingsManager settings;
  private final ShapeManager.Colliders colliders;
  private final ShapeManager.Triggers triggers;
  private final JointOutlines joints;
  private final Matrix4f matrix = new Matrix4f();
  private final Vector2f center = new Vector2f();

  @Inject
  Outlines(
      DrawList draw,
      EditSupport editor,
      SettingsManager settings,
      ShapeManager.Colliders colliders,
      ShapeManager.Triggers triggers,
      JointOutlines joints) {
    this.pen = draw.pen().layer(LAYER);
    this.editor = editor;
    this.settings = settings;
    this.colliders = colliders;
    this.triggers = triggers;
    this.joints = joints;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("draw", this::draw).in(Phase.PRESENT);
  }

  private void draw(UpdateContext frame) {
    if (editor.areOutlinesShown(world().runMode() == RunMode.EDITOR)
        || settings.current().hasOutlines()) {
      // A dark border under the lines keeps them visible on a bright picture.
      pen.width(LINE_WIDTH + 2);
      drawAll(true, frame.alpha());
      pen.width(LINE_WIDTH);
      drawAll(false, frame.alpha());
    }
  }

  private void drawAll(boolean border, float alpha) {
    for (Collider collider : colliders.active()) {
      draw(collider, border ? BORDER : colorOf(collider), !border, alpha);
    }
    for (Trigger trigger : triggers.active()) {
      draw(trigger, border ? BORDER : TRIGGER, !border, alpha);
    }
    joints.draw(pen.color(border ? BORDER : JOINT), alpha);
  }

  private void draw(PhysicsShape<?> shape, Color color, boolean filled, float alpha) {
    shape.center(center);
    Matrix4f m =
        shape.owner().transform().presentedMatrix(alpha, matrix).translate(center.x, center.y, 0);
    pen.color(color.r(), color.g(), color.b(), FILL);
    if (shape.shape() == PhysicsShape.Shape.CIRCLE) {
      float radius =
          shape.radius() * (float) Convexes.circleScale(m.m00(), m.m01(), m.m10(), m.m11());
      pen.at(m.m30(), m.m31(), (float) StrictMath.atan2(m.m01(), m.m00()), radius);
      if (filled) {
        pen.fillCircle(0, 0, 1);
      }
      // The spoke shows its rotation.
      pen.color(color).circle(0, 0, 1).line(0, 0, 1, 0);
    } else if (shape.shape() == PhysicsShape.Shape.CAPSULE) {
      float[] outline = ShapeGizmo.capsuleInWorld(shape.size(new Vector2f()), m);
      pen.at(0, 0, 0, 1);
      drawPolygon(outline, color, filled);
    } else {
      float[] pairs = ShapeGizmo.wholePairs(shape.corners());
      if (shape.shape() == PhysicsShape.Shape.CHAIN) {
        pen.at(m).color(color).polyline(pairs);
      } else {
        pen.at(m);
        drawPolygon(pairs, color, filled);
      }
    }
    if (shape instanceof Collider collider && collider.isOneWay()) {
      // An arrow shows the way through.
      pen.at(m).line(-0.15f, -0.08f, 0, 0.08f).line(0, 0.08f, 0.15f, -0.08f);
    }
  }

  private void drawPolygon(float[] points, Color color, boolean filled) {
    if (filled) {
      pen.fillPolygon(points);
    }
    pen.color(color).polygon(points);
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
