package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector2f;

/** Draws colliders and triggers from their components, so it needs no bodies. */
final class Outlines extends WorldModule {
  private static final int LAYER = 1000;
  private static final float FILL = 0.16f;
  private static final Color FIXED = Color.rgb(0x9aa7b8);
  private static final Color AWAKE = Color.rgb(0xffb347);
  private static final Color ASLEEP = Color.rgb(0x5aa9ff);
  private static final Color TRIGGER = Color.rgb(0x5fe08a);

  private final Pen pen;
  private final SettingsManager settings;
  private final ShapeManager.Colliders colliders;
  private final ShapeManager.Triggers triggers;
  private final Matrix4f matrix = new Matrix4f();
  private final Vector2f center = new Vector2f();

  @Inject
  Outlines(
      DrawList draw,
      SettingsManager settings,
      ShapeManager.Colliders colliders,
      ShapeManager.Triggers triggers) {
    this.pen = draw.pen().layer(LAYER);
    this.settings = settings;
    this.colliders = colliders;
    this.triggers = triggers;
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
    }
  }

  private void draw(PhysicsShape<?> shape, Color color, float alpha) {
    shape.center(center);
    Matrix4f m =
        shape.owner().transform().presentedMatrix(alpha, matrix).translate(center.x, center.y, 0);
    pen.color(color.r(), color.g(), color.b(), FILL);
    if (shape.shape() == PhysicsShape.Shape.CIRCLE) {
      float radius =
          shape.radius() * (float) Fixtures.circleScale(m.m00(), m.m01(), m.m10(), m.m11());
      pen.at(m.m30(), m.m31(), (float) StrictMath.atan2(m.m01(), m.m00()), radius);
      // The spoke shows it roll.
      pen.fillCircle(0, 0, 1).color(color).circle(0, 0, 1).line(0, 0, 1, 0);
    } else {
      float[] corners = shape.corners();
      // A list that is being typed into the inspector is odd half the time.
      float[] pairs =
          corners.length % 2 == 0 ? corners : Arrays.copyOf(corners, corners.length - 1);
      pen.at(m).fillPolygon(pairs).color(color).polygon(pairs);
    }
  }

  private static Color colorOf(Collider collider) {
    for (GameObject at = collider.owner(); at != null; at = at.parent()) {
      RigidBody rigid = at.get(RigidBody.class);
      if (rigid != null && rigid.isActive()) {
        return rigid.isSleeping() ? ASLEEP : AWAKE;
      }
    }
    return FIXED;
  }
}
