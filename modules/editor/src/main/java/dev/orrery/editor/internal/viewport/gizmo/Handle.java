package dev.orrery.editor.internal.viewport.gizmo;

import java.awt.geom.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * Something that can be dragged to change a component. It holds game code, so it must not be kept
 * longer than a drag.
 *
 * @param name the gizmo's name for the value
 * @param at where it is in the world
 * @param component the component or data record that it changes
 * @param drag writes the value that puts the handle at another place
 * @param remove takes its point out of a path; null for any other handle
 */
public record Handle(
    Kind kind, String name, Point2D at, Object component, Drag drag, @Nullable Runnable remove) {
  /** What it stands for. Of two handles on one spot, the earlier kind is taken. */
  public enum Kind {
    PATH_POINT,
    SIZE,
    POINT,
    NEW_PATH_POINT
  }

  /** Each call starts from the value that the component had when the handle was made. */
  @FunctionalInterface
  public interface Drag {
    /**
     * Moves the handle to a point of the world.
     *
     * @param symmetric whether the opposite side of a box moves too
     */
    void to(Point2D world, Snap snap, boolean symmetric);
  }
}
