package dev.orrery.physics;

import dev.orrery.physics.internal.checks.Categories;
import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.geometry.Convexes;
import dev.orrery.physics.internal.geometry.Fingerprint;
import dev.orrery.physics.internal.geometry.Polygons;
import dev.orrery.world.Component;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.NamedBits;
import dev.orrery.world.field.PointPairs;
import dev.orrery.world.field.ShownIf;
import dev.orrery.world.field.Validates;
import java.util.List;
import org.dyn4j.geometry.Convex;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Collider} and a {@link Trigger} share: their geometry, and the categories that
 * decide which shapes they interact with.
 *
 * <pre>{@code
 * ramp.add(Collider.class).setPolygon(0, 0, 6, 0, 6, 2);
 * coin.add(Trigger.class).setCircle(0.4f).setMeets(PLAYER);
 * }</pre>
 *
 * <p>A shape is part of the nearest active {@link RigidBody} or {@link CharacterMover} on its
 * object or an ancestor. If there is none, it is <em>fixed</em>: it stays where its transform puts
 * it. It is in its owner's space, so it scales and mirrors with the owner: a circle grows by the
 * larger of the x and y scales, and a shape that is scaled to zero touches nothing.
 *
 * @param <S> the subclass, which setters return
 */
public abstract sealed class PhysicsShape<S extends PhysicsShape<S>> extends Component
    permits Collider, Trigger {
  /** The kinds of geometry. */
  public enum Shape {
    /** A rectangle of {@link PhysicsShape#size}. */
    BOX,
    /** A circle of {@link PhysicsShape#radius}. */
    CIRCLE,
    /** A polygon with the corners {@link PhysicsShape#points}. */
    POLYGON,
    /**
     * A rectangle of {@link PhysicsShape#size} whose shorter sides are half circles.
     *
     * @since 1.1.0
     */
    CAPSULE,
    /**
     * A line through the {@link PhysicsShape#points}, with no inside and no mass.
     *
     * @since 1.1.0
     */
    CHAIN
  }

  private Shape shape = Shape.BOX;

  @ShownIf(
      field = "shape",
      is = {"BOX", "CAPSULE"})
  @InRange(above = 0)
  @MeasuredIn("m")
  @Help("The width and height, before scaling.")
  private Vector2f size = new Vector2f(1);

  @ShownIf(field = "shape", is = "CIRCLE")
  @InRange(above = 0)
  @MeasuredIn("m")
  private float radius = 0.5f;

  @ShownIf(
      field = "shape",
      is = {"POLYGON", "CHAIN"})
  @PointPairs
  @InRange
  @Help("The corners of a polygon in order around it, or the points along a chain.")
  private float[] points = {-0.5f, -0.5f, 0.5f, -0.5f, 0, 0.5f};

  @InRange
  @MeasuredIn("m")
  @Help("How far the shape is from the object's origin.")
  private Vector2f center = new Vector2f();

  @ShownIf(field = "categoryNames", is = "")
  @NamedBits(method = "knownCategories")
  @Help("The categories that it is in. PhysicsSettings can name them.")
  private int categories = 1;

  @ShownIf(field = "meetsNames", is = "")
  @NamedBits(method = "knownCategories")
  @Help("The categories that it meets. Two shapes must each meet the other.")
  private int meets = -1;

  // Names separated by commas. If they are not blank, they replace the bits above.

  @Help("Categories by name, separated by commas. If given, they replace Categories.")
  private String categoryNames = "";

  @Help("Categories by name, separated by commas. If given, they replace Meets.")
  private String meetsNames = "";

  /** Null unless it is started. */
  transient @Nullable Fixture fixture;

  /** The fingerprint of its fields, or 0 if they have been edited since it was taken. */
  transient long fieldsFingerprint;

  /** The fingerprint of the fields and the placement that the fixture's pieces were made for. */
  transient long builtFingerprint;

  PhysicsShape() {}

  /** Returns its kind of geometry. A new shape is a box of 1 by 1. */
  public final Shape shape() {
    return shape;
  }

  /** The width and height that a box or capsule has before scaling. */
  public final Vector2f size(Vector2f dest) {
    return dest.set(size);
  }

  /** The radius that a circle has before scaling. */
  public final float radius() {
    return radius;
  }

  /** A copy of the points of a polygon or chain, as x, y pairs. */
  public final float[] points() {
    return points.clone();
  }

  /** Stores the shape's offset from the owner's origin in {@code dest}, and returns that. */
  public final Vector2f center(Vector2f dest) {
    return dest.set(center);
  }

  /**
   * The categories that it is in, one for each bit.
   *
   * @throws IllegalArgumentException if they are given by a name that the world does not have
   */
  public final int categories() {
    return bits(categories, categoryNames);
  }

  /**
   * Returns the categories that it interacts with, one for each bit.
   *
   * @throws IllegalArgumentException if they are given by a name that the world does not have
   */
  public final int meets() {
    return bits(meets, meetsNames);
  }

  /**
   * Makes it a rectangle of these full side lengths.
   *
   * @throws IllegalArgumentException unless both are finite and above 0
   */
  public final S setBox(float width, float height) {
    size.set(Checks.positive(this, "width", width), Checks.positive(this, "height", height));
    shape = Shape.BOX;
    return changed();
  }

  /**
   * Makes it a circle.
   *
   * @throws IllegalArgumentException unless the radius is finite and above 0
   */
  public final S setCircle(float radius) {
    this.radius = Checks.positive(this, "radius", radius);
    shape = Shape.CIRCLE;
    return changed();
  }

  /**
   * Makes it a capsule that fills a rectangle of these side lengths. Its shorter sides are round.
   *
   * @throws IllegalArgumentException unless both are finite and above 0
   * @since 1.1.0
   */
  public final S setCapsule(float width, float height) {
    size.set(Checks.positive(this, "width", width), Checks.positive(this, "height", height));
    shape = Shape.CAPSULE;
    return changed();
  }

  /**
   * Makes it a polygon, whose corners are x, y pairs that go around it either way. It may be
   * concave, and may have repeated points and points in a line.
   *
   * @throws IllegalArgumentException if it has no area, crosses or touches itself, or has more than
   *     5,000 points
   */
  public final S setPolygon(float... points) {
    Checks.polygon(this, points);
    this.points = points.clone();
    shape = Shape.POLYGON;
    return changed();
  }

  /**
   * Makes it a line through points, which are x, y pairs. It is solid from both sides, as suits the
   * ground of a level. To close it, repeat the first point.
   *
   * @throws IllegalArgumentException unless there are two or more different points, all finite
   * @since 1.1.0
   */
  public final S setChain(float... points) {
    Checks.chain(this, points);
    this.points = points.clone();
    shape = Shape.CHAIN;
    return changed();
  }

  /**
   * Sets the shape's offset from the owner's origin.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public final S setCenter(float x, float y) {
    center.set(Checks.finite(this, "center", x), Checks.finite(this, "center", y));
    return changed();
  }

  /** Sets the categories that it is in, one for each bit. The default is 1. */
  public final S setCategories(int categories) {
    this.categories = categories;
    categoryNames = "";
    return changed();
  }

  /**
   * Sets the categories that it is in, by the names that {@link PhysicsSettings#setCategoryNames}
   * gives them. The next physics step throws if the settings have no such name.
   *
   * @throws IllegalArgumentException if a name is blank or has a comma
   * @since 1.1.0
   */
  public final S setCategories(String name, String... more) {
    categoryNames = Categories.join(name, more);
    return changed();
  }

  /**
   * Sets the categories that it interacts with, one for each bit. The default is all. Two shapes
   * interact only if each is in a category that the other meets.
   */
  public final S setMeets(int categories) {
    meets = categories;
    meetsNames = "";
    return changed();
  }

  /**
   * Like {@link #setCategories(String, String...)}, for the categories that it meets.
   *
   * @throws IllegalArgumentException if a name is blank or has a comma
   * @since 1.1.0
   */
  public final S setMeets(String name, String... more) {
    meetsNames = Categories.join(name, more);
    return changed();
  }

  List<String> knownCategories() {
    return world().module(SettingsManager.class).current().copyOfCategoryNames();
  }

  /** The inspector shows the points beside the message, which need not repeat them. */
  @Validates("points")
  void checkOutline() {
    if (shape == Shape.POLYGON) {
      Checks.polygonSize(this, points);
      if (!Polygons.isSimple(points)) {
        throw new IllegalArgumentException(
            points.length < 6
                ? "A polygon needs three or more points. Add some."
                : "The polygon crosses or touches itself, or has no area. Move or remove a point.");
      }
    } else {
      Checks.chain(this, points);
    }
  }

  @Validates("categoryNames")
  void checkCategoryNames() {
    bits(categories, Checks.present(this, "categoryNames", categoryNames));
  }

  @Validates("meetsNames")
  void checkMeetsNames() {
    bits(meets, Checks.present(this, "meetsNames", meetsNames));
  }

  /** Files and the editor write the fields without the setters. */
  @Validates
  void checkFields() {
    Checks.finite(this, "center", Checks.present(this, "center", center).x);
    Checks.finite(this, "center", center.y);
    switch (Checks.present(this, "shape", shape)) {
      case BOX, CAPSULE -> {
        Checks.positive(this, "width", Checks.present(this, "size", size).x);
        Checks.positive(this, "height", size.y);
      }
      case CIRCLE -> Checks.positive(this, "radius", radius);
      case POLYGON -> Checks.polygon(this, points);
      case CHAIN -> Checks.chain(this, points);
    }
    Checks.present(this, "categoryNames", categoryNames);
    Checks.present(this, "meetsNames", meetsNames);
  }

  /** Copies its checked fields to a fixture, and returns their fingerprint. */
  long copyTo(Fixture to) {
    to.categories = categories();
    to.meets = meets();
    long hash = Fingerprint.add(Fingerprint.add(Fingerprint.EMPTY, to.categories), to.meets);
    hash = Fingerprint.addPoint(Fingerprint.add(hash, shape.name().hashCode()), center.x, center.y);
    for (float number : shape == Shape.CIRCLE ? new float[] {radius} : corners()) {
      hash = Fingerprint.addNumber(hash, number);
    }
    return hash;
  }

  /** Returns its geometry as convex shapes, transformed from the owner's space by a matrix. */
  final List<Convex> convexes(Matrix3x2dc placement) {
    Matrix3x2d m = new Matrix3x2d(placement).translate(center.x, center.y);
    return switch (shape) {
      case BOX, POLYGON -> Convexes.polygon(corners(), m);
      case CIRCLE -> Convexes.circle(radius, m);
      case CAPSULE -> Convexes.capsule(size.x, size.y, m);
      case CHAIN -> Convexes.chain(points, m);
    };
  }

  /** The points of a polygon or chain, or else the corners of its size, around {@link #center}. */
  final float[] corners() {
    if (shape == Shape.POLYGON || shape == Shape.CHAIN) {
      return points;
    }
    float x = size.x / 2;
    float y = size.y / 2;
    return new float[] {-x, -y, x, -y, x, y, -x, y};
  }

  @SuppressWarnings("unchecked") // Both permitted subclasses pass themselves as S.
  final S changed() {
    if (fixture != null) {
      markChanged();
    }
    return (S) this;
  }

  private int bits(int unlessNamed, String names) {
    return names.isBlank()
        ? unlessNamed
        : Categories.bits(
            Checks.describe(this),
            Categories.split(names),
            world().module(SettingsManager.class).current().categoryNames());
  }
}
