package dev.orrery.platformer.platform;

import dev.orrery.draw.edit.Gizmo;
import dev.orrery.draw.edit.GizmoCanvas;
import dev.orrery.platformer.effects.Art;

/** Shows a lift's way in the editor, with a handle at its end. */
public final class LiftGizmo implements Gizmo<Lift> {
  @Override
  public void describe(Lift lift, GizmoCanvas canvas) {
    float startX = -lift.travelX * lift.progress();
    float startY = -lift.travelY * lift.progress();
    float endX = startX + lift.travelX;
    float endY = startY + lift.travelY;
    canvas.color(Art.GOLD).line(startX, startY, endX, endY);
    canvas.pointHandle(
        "End",
        endX,
        endY,
        (x, y) -> {
          lift.travelX = x - startX;
          lift.travelY = y - startY;
        });
  }
}
