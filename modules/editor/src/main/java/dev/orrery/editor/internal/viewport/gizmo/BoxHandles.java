package dev.orrery.editor.internal.viewport.gizmo;

import dev.orrery.draw.edit.GizmoCanvas;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;

/** The handles on the sides and corners of a rectangle. */
record BoxHandles(Space space, Span across, Span upward, GizmoCanvas.BoxEdit edit) {
  /** Below this length in pixels, a side has no room for a handle between its corners. */
  private static final double MIN_SIDE_PIXELS = 20;

  /** The rectangle along one axis. */
  record Span(float center, float size) {
    /** Returns the low edge for -1, the centre for 0, and the high edge for 1. */
    double at(int side) {
      return center + side * size / 2.0;
    }

    Span dragged(
        int side, double to, Snap snap, double scale, boolean snapsSize, boolean symmetric) {
      if (side == 0) {
        return this;
      }
      double fixed = symmetric ? center : at(-side);
      double length = side * (to - fixed) * (symmetric ? 2 : 1);
      length = snap.roundToPixel(snapsSize ? snap.onGrid(length * scale) / scale : length, scale);
      length = length > 0 ? length : snap.leastSize(scale);
      return new Span(
          symmetric ? center : (float) snap.clean(fixed + side * length / 2, scale),
          (float) length);
    }
  }

  List<Handle> handles(String name, Object component, double pixel) {
    boolean isWide = Math.abs(across.size) * space.scaleX() >= MIN_SIDE_PIXELS * pixel;
    boolean isTall = Math.abs(upward.size) * space.scaleY() >= MIN_SIDE_PIXELS * pixel;
    List<Handle> handles = new ArrayList<>();
    for (int x = -1; x <= 1; x++) {
      for (int y = -1; y <= 1; y++) {
        // A thin platform keeps the handles at its ends, and loses its corners.
        boolean isCorner = x != 0 && y != 0;
        boolean shown = isCorner ? (isWide && isTall) : (x != y && (isWide || isTall));
        if (shown) {
          Point2D at = space.toWorld(across.at(x), upward.at(y));
          handles.add(new Handle(Handle.Kind.SIZE, name, at, component, drag(x, y), null));
        }
      }
    }
    return handles;
  }

  private Handle.Drag drag(int sideX, int sideY) {
    return (world, snap, symmetric) -> {
      // The edge of a slanted box cannot lie on a grid line, so its length is snapped instead.
      boolean slanted = !space.isAlongTheGrid();
      Vector2d to = space.toLocal(slanted ? world : snap.onGrid(world));
      Span x = across.dragged(sideX, to.x, snap, space.scaleX(), slanted, symmetric);
      Span y = upward.dragged(sideY, to.y, snap, space.scaleY(), slanted, symmetric);
      edit.set(x.center, y.center, x.size, y.size);
    };
  }
}
