package dev.orrery.spatial;

import dev.orrery.world.Component;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.NamedBits;
import dev.orrery.world.field.ShownIf;
import dev.orrery.world.field.Validates;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The space that an object takes up, by which the {@link SpatialIndex} finds it.
 *
 * <pre>{@code
 * rock.add(Bounds.class).setSphere(2).setCategories(ROCKS);
 * wall.add(Bounds.class).setBox(10, 1, 0);
 * }</pre>
 *
 * <p>The shape is in the owner's space, so it moves, turns and scales with the owner. A sphere
 * stays a sphere, and grows by the largest of the three scales. A box that is sheared counts as the
 * box around it. An object may have several bounds, each of which is found by itself.
 */
@SavedAs("Bounds")
@Help("The space that the object takes up, by which spatial searches find it.")
public final class Bounds extends Component {
  /** The shapes that bounds can have. */
  public enum Shape {
    /** A ball of {@link Bounds#radius}. In the plane z = 0, that is a circle. */
    SPHERE,
    /** A box of {@link Bounds#size}, which turns with its owner. */
    BOX
  }

  private Shape shape = Shape.SPHERE;

  @ShownIf(field = "shape", is = "SPHERE")
  @InRange(min = 0)
  @MeasuredIn("m")
  private float radius = 0.5f;

  @ShownIf(field = "shape", is = "BOX")
  @InRange(min = 0)
  @MeasuredIn("m")
  @Help("The width, height and depth, before scaling.")
  private Vector3f size = new Vector3f(1);

  @InRange
  @MeasuredIn("m")
  @Help("How far the shape is from the object's origin.")
  private Vector3f center = new Vector3f();

  @NamedBits
  @Help("The categories that a search can ask for.")
  private int categories = 1;

  // The index's data. It is here, not in a separate object, to save a cache miss for each hit.
  transient boolean tracked;
  transient @Nullable Node leaf;
  transient int row;
  transient @Nullable OrientedBox worldBox;
  transient @Nullable Bounds nextOfOwner;
  transient @Nullable Bounds previousOfOwner;

  /** Its position among the owner's bounds, from 1, or 0 until they have been linked. */
  transient int orderInOwner;

  /** A sphere of diameter 1 around the owner, in category 1. */
  public Bounds() {}

  /** Whether this is a sphere or a box. */
  public Shape shape() {
    return shape;
  }

  /** The radius that a sphere has before scaling. */
  public float radius() {
    return radius;
  }

  /** The width, height and depth that a box has before scaling. */
  public Vector3f size(Vector3f dest) {
    return dest.set(size);
  }

  /** The middle of the shape, in the owner's space. */
  public Vector3f center(Vector3f dest) {
    return dest.set(center);
  }

  /** The categories that this is in, one for each bit. */
  public int categories() {
    return categories;
  }

  /**
   * Makes this a sphere. A radius of 0 is a point.
   *
   * @throws IllegalArgumentException unless it is finite and not negative
   */
  public Bounds setSphere(float radius) {
    this.radius = length("radius", radius);
    shape = Shape.SPHERE;
    return changed();
  }

  /**
   * Makes this a box of these full side lengths. A depth of 0 is a rectangle.
   *
   * @throws IllegalArgumentException unless all three are finite and not negative
   */
  public Bounds setBox(float width, float height, float depth) {
    size.set(length("width", width), length("height", height), length("depth", depth));
    shape = Shape.BOX;
    return changed();
  }

  /**
   * Moves the shape away from the owner's origin.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public Bounds setCenter(float x, float y, float z) {
    if (!(Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z))) {
      throw new IllegalArgumentException(
          "The center of %s must be finite, but was (%s, %s, %s). Pass an offset from the owner."
              .formatted(describe(), x, y, z));
    }
    center.set(x, y, z);
    return changed();
  }

  /** Sets up to 32 categories, one for each bit; see {@link SpatialQuery#inCategories}. */
  public Bounds setCategories(int categories) {
    this.categories = categories;
    return changed();
  }

  /** Files and the editor write the fields without the setters. */
  @Validates
  void checkFields() {
    if (shape == null || size == null || center == null) {
      throw new IllegalStateException(
          "The shape, size or center of " + describe() + " is null. Give each a value.");
    }
    if (shape == Shape.SPHERE) {
      length("radius", radius);
    } else {
      length("width", size.x);
      length("height", size.y);
      length("depth", size.z);
    }
  }

  private float length(String what, float value) {
    if (!(value >= 0 && value < Float.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException(
          "The %s of %s must be finite and not negative, but was %s. Give it 0 or more."
              .formatted(what, describe(), value));
    }
    return value;
  }

  private String describe() {
    return isAlive() ? "the Bounds of object " + owner() : "Bounds";
  }

  private Bounds changed() {
    if (tracked) {
      markChanged();
    }
    return this;
  }
}
