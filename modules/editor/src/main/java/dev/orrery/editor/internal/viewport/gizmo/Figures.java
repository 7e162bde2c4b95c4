package dev.orrery.editor.internal.viewport.gizmo;

import dev.orrery.draw.edit.EditSupport;
import dev.orrery.spatial.Bounds;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the gizmos of one object described. */
public record Figures(List<Outline> outlines, List<Handle> handles) {
  /**
   * Runs an object's gizmos, which are game code and may throw.
   *
   * @param pixel the side of a pixel in world units, or 0 to leave out the handles
   */
  public static Figures of(
      GameObject object, @Nullable EditSupport support, boolean selected, double pixel) {
    Figures figures = new Figures(new ArrayList<>(), new ArrayList<>());
    if (support != null) {
      support.describe(
          object, component -> new RecordingCanvas(object, component, figures, selected, pixel));
    }
    if (object.get(Bounds.class) != null) {
      for (Bounds bounds : object.components(Bounds.class)) {
        new BoundsGizmo()
            .describe(bounds, new RecordingCanvas(object, bounds, figures, selected, pixel));
      }
    }
    return figures;
  }
}
