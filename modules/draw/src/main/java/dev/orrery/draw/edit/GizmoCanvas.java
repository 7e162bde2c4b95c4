package dev.orrery.draw.edit;

import dev.orrery.draw.Color;
import dev.orrery.world.GameObject;
import java.util.function.Consumer;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Gizmo} describes its component on. The editor implements it, and later versions may
 * add methods.
 *
 * <p>Outlines are shown, select their object when clicked, and are fitted by framing. Handles are
 * shown while their object is selected. Coordinates are in the owner's space until the gizmo
 * chooses another, and arrays hold x, y pairs.
 *
 * <p>A handle's callback gets the new value, in the same space and already snapped. It may change
 * only the components of the {@link #owner}. The editor makes one undo step of a whole drag. To
 * refuse a value, throw {@link IllegalArgumentException}: the editor shows the message and keeps
 * the last value that was accepted.
 *
 * @since 1.1.0
 */
public interface GizmoCanvas {
  /** Returns the object whose component is being described. */
  GameObject owner();

  /** Returns whether the owner is selected, for details that would clutter the scene otherwise. */
  boolean isSelected();

  /** Makes later coordinates those of an object's space, or with null those of the world. */
  GizmoCanvas inSpaceOf(@Nullable GameObject object);

  /** Makes later coordinates those of the space that a matrix takes to the world. */
  GizmoCanvas inSpace(Matrix3x2fc toWorld);

  /** Sets the colour of later outlines. Those of a selected object have the selection's colour. */
  GizmoCanvas color(Color color);

  /** Outlines a line through points. A click on the line selects the owner. */
  GizmoCanvas line(float... points);

  /** Outlines a polygon. A click on it or inside it selects the owner. */
  GizmoCanvas polygon(float... points);

  /** Outlines a rectangle around a centre, as a {@link #polygon}. */
  default GizmoCanvas box(float x, float y, float width, float height) {
    float left = x - width / 2;
    float right = x + width / 2;
    float bottom = y - height / 2;
    float top = y + height / 2;
    return polygon(left, bottom, right, bottom, right, top, left, top);
  }

  /** Outlines a circle. A click on it or inside it selects the owner. */
  GizmoCanvas circle(float x, float y, float radius);

  /**
   * Adds a handle that moves a point.
   *
   * @param name what the point is, such as "Anchor", for the hint and the undo step
   */
  GizmoCanvas pointHandle(String name, float x, float y, PointEdit edit);

  /** Adds handles to the sides and corners of a rectangle. The size that they give is above 0. */
  GizmoCanvas boxHandles(String name, float x, float y, float width, float height, BoxEdit edit);

  /** Adds a handle to the rim of a circle. The radius that it gives is above 0. */
  GizmoCanvas radiusHandle(String name, float x, float y, float radius, Consumer<Float> edit);

  /**
   * Adds handles that move, add and remove the points of a line or polygon. A line keeps at least
   * two points, and a polygon three.
   *
   * @param closed whether the last point is joined to the first
   * @param edit gets all the points, in a new array
   */
  GizmoCanvas pathHandles(String name, float[] points, boolean closed, Consumer<float[]> edit);

  /**
   * Gets the new place of a point.
   *
   * @since 1.1.0
   */
  @FunctionalInterface
  interface PointEdit {
    /** Writes the point to the component. */
    void set(float x, float y);
  }

  /**
   * Gets the new centre and size of a rectangle.
   *
   * @since 1.1.0
   */
  @FunctionalInterface
  interface BoxEdit {
    /** Writes the rectangle to the component. */
    void set(float x, float y, float width, float height);
  }
}
