package dev.orrery.tiled;

import com.google.inject.Inject;
import dev.orrery.tiled.internal.model.CustomProperty;
import dev.orrery.tiled.internal.model.ObjectData;
import dev.orrery.world.Component;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.PointPairs;
import dev.orrery.world.field.ReadOnly;
import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Tells what an object was in its Tiled map. A {@link TileMap} puts one on each object it makes.
 *
 * <pre>{@code
 * final class Lift extends Component {
 *   MapObject path;   // set by an object property "path" that points at a polyline
 * }
 *
 * float[] stops = lift.path.points();
 * }</pre>
 *
 * <p>Lengths are in the object's own space. A prefab needs one of its own only to turn on {@link
 * #setFitShapes}.
 *
 * @since 1.1.0
 */
@SavedAs("MapObject")
@Help("What this object was in its Tiled map.")
public final class MapObject extends Component {
  @Help("Gives this object's colliders and triggers the form that is drawn in Tiled.")
  private boolean fitShapes;

  @ReadOnly private int id;
  @ReadOnly private String className = "";

  @ReadOnly
  @MeasuredIn("m")
  private final Vector2f size = new Vector2f();

  @ReadOnly @PointPairs private float[] points = {};
  @ReadOnly private final Map<String, String> properties = new LinkedHashMap<>();

  /** Makes one that has no size, and fits no shapes. */
  @Inject
  public MapObject() {}

  /** Returns the id that Tiled gave the object. */
  public int id() {
    return id;
  }

  /** Returns the object's class in Tiled, or empty. */
  public String className() {
    return className;
  }

  /** Gets the width and height. A point, a polygon and a polyline have none. */
  public Vector2f size(Vector2f dest) {
    return dest.set(size);
  }

  /** Returns a copy of a polygon's or polyline's points as x, y pairs. Other forms have none. */
  public float[] points() {
    return points.clone();
  }

  /** Returns a custom property as text, or null. A member of a class is {@code "class.member"}. */
  public @Nullable String findProperty(String name) {
    return properties.get(name);
  }

  /** Returns whether the colliders and triggers of this object take the form drawn in Tiled. */
  public boolean isFitShapes() {
    return fitShapes;
  }

  /**
   * Sets whether the colliders and triggers take the form drawn in Tiled. It matters on a prefab's
   * root, and is read when a map makes an instance.
   */
  public MapObject setFitShapes(boolean fitShapes) {
    this.fitShapes = fitShapes;
    return this;
  }

  void describe(ObjectData source, Vector2f size, float[] points) {
    this.id = source.id();
    this.className = source.className();
    this.size.set(size);
    this.points = points;
    properties.putAll(CustomProperty.asText(source.properties()));
  }
}
