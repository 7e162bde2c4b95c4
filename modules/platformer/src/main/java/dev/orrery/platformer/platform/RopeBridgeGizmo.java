package dev.orrery.platformer.platform;

import dev.orrery.draw.edit.Gizmo;
import dev.orrery.draw.edit.GizmoCanvas;
import dev.orrery.platformer.effects.Art;

/** Gives a bridge handles in the editor, for its far end and its sag. */
public final class RopeBridgeGizmo implements Gizmo<RopeBridge> {
  @Override
  public void describe(RopeBridge bridge, GizmoCanvas canvas) {
    canvas.color(Art.GOLD);
    canvas.pointHandle("Length", bridge.length, 0, (x, y) -> bridge.length = Math.max(1, x));
    canvas.pointHandle(
        "Sag", bridge.length / 2, -bridge.sag, (x, y) -> bridge.sag = Math.max(0, -y));
  }
}
