package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.Area;
import dev.orrery.draw.DrawList;
import dev.orrery.editor.internal.hierarchy.Walk;
import dev.orrery.editor.internal.viewport.gizmo.Outline;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How much room objects take in the last frame. Make one for each question, and do not keep it. */
final class Extents {
  private final Map<GameObject, Area> drawn;
  private final Function<GameObject, List<Outline>> outlines;

  Extents(World world, Function<GameObject, List<Outline>> outlines) {
    this.drawn = world.resource(DrawList.class).drawnAreas();
    this.outlines = outlines;
  }

  /** Returns the box around what an object drew, or null if it drew nothing. */
  @Nullable Rectangle2D drawnBy(GameObject object) {
    Area area = drawn.get(object);
    if (area == null) {
      return null;
    }
    Rectangle2D box = new Rectangle2D.Double();
    box.setFrameFromDiagonal(area.left(), area.bottom(), area.right(), area.top());
    return isFinite(box) ? box : null;
  }

  /** Returns the box around what an object and those below it drew, or null. */
  @Nullable Rectangle2D drawnWithin(GameObject root) {
    return within(root, this::drawnBy);
  }

  /**
   * Returns the box around the pictures and shapes of an object and those below it, or null. Open
   * lines below it count only if there is nothing else: a hero is not as large as its camera's
   * frame.
   */
  @Nullable Rectangle2D of(GameObject root) {
    Rectangle2D solid = within(root, object -> own(object, object == root));
    return solid != null ? solid : within(root, object -> own(object, true));
  }

  /** Returns the box around one object's picture and outlines, or null if it has none. */
  @Nullable Rectangle2D own(GameObject object, boolean withLines) {
    Rectangle2D box = drawnBy(object);
    for (Outline outline : outlines.apply(object)) {
      if (withLines || outline.closed()) {
        box = union(box, outline.shape().getBounds2D());
      }
    }
    return box;
  }

  static @Nullable Rectangle2D union(@Nullable Rectangle2D one, @Nullable Rectangle2D other) {
    return one == null ? other : other == null ? one : one.createUnion(other);
  }

  static boolean isFinite(Rectangle2D box) {
    return Float.isFinite((float) (box.getMaxX() + box.getMaxY()));
  }

  private static @Nullable Rectangle2D within(
      GameObject root, Function<GameObject, @Nullable Rectangle2D> boxOf) {
    List<Rectangle2D> boxes = new ArrayList<>();
    Walk.over(
        List.of(root),
        (object, depth) -> {
          Rectangle2D box = boxOf.apply(object);
          if (box != null) {
            boxes.add(box);
          }
          return true;
        });
    return boxes.stream().reduce(Rectangle2D::createUnion).orElse(null);
  }
}
