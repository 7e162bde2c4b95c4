package dev.orrery.platformer.enemy;

import dev.orrery.draw.edit.Gizmo;
import dev.orrery.draw.edit.GizmoCanvas;
import dev.orrery.platformer.effects.Art;

/** Shows a beetle's patrol in the editor, with a handle at each end. */
public final class BeetleGizmo implements Gizmo<Beetle> {
  @Override
  public void describe(Beetle beetle, GizmoCanvas canvas) {
    float home = -beetle.offset;
    canvas.color(Art.GOLD).line(home - beetle.range, 0, home + beetle.range, 0);
    for (int side : new int[] {-1, 1}) {
      canvas.pointHandle(
          "Patrol", home + side * beetle.range, 0, (x, y) -> beetle.range = Math.abs(x - home));
    }
  }
}
