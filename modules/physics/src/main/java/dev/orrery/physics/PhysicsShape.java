package dev.orrery.physics;

import dev.orrery.world.Component;
import org.dyn4j.dynamics.BodyFixture;
import org.joml.Matrix3x2d;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Collider} and a {@link Trigger} share: a convex form, and what it meets.
 *
 * <pre>{@code
 * ramp.add(Collider.class).setPolygon(0, 0, 6, 0, 6, 2);
 * coin.add(Trigger.class).setCircle(0.4f).setMeets(PLAYER);
 * }</pre>
 *
 * <p>A shape is part of the nearest active {@link RigidBody} on its object or above. With none, it
 * stays where its transform puts it. It is in its owner's space, so it scales and mirrors with the
 * owner: a circle grows by the larger of the x and y scales, and a shape that is scaled to nothing
 * meets nothing. For a concave form, add several.
 *
 * @param <S> the subclass, which setters return
 */
public abstract sealed class PhysicsShape<S extends PhysicsShape<S>> extends Component
    permits Collider, Trigger {
  /** The forms that a shape can have. */
  public enum Shape {
    /** A rectangle of {@link PhysicsShape#size}. */
    BOX,
    /** A circle of {@link PhysicsShape#radius}. */
    CIRCLE,
    /** A convex polygon with the corners {@link PhysicsShape#points}. */
    POLYGON
  }

  private Shape shape = Shape.BOX;
  private Vector2f size = new Vector2f(1);
  private float radius = 0.5f;
  private float[] points = {-0.5f, -0.5f, 0.5f, -0.5f, 0, 0.5f};
  private Vector2f center = new Vector2f();
  private int categories = 1;
  private int meets = -1;

  transient boolean started;
  transient @Nullable LinkedBody body;
  transient @Nullable BodyFixture fixture;

  /** From the owner's space to the body's, as the fixture was made. */
  final transient Matrix3x2d placement = new Matrix3x2d();

  PhysicsShape() {}

  /** Which form it has. A new shape is a box of 1 by 1. */
  public final Shape shape() {
    return shape;
  }

  /** The width and height that a box has before scaling. */
  public final Vector2f size(Vector2f dest) {
    return dest.set(size);
  }

  /** The radius that a circle has before scaling. */
  public final float radius() {
    return radius;
  }

  /** A copy of a polygon's corners, as x, y pairs. */
  public final float[] points() {
    return points.clone();
  }

  /** Where the form's origin is, in the owner's space. */
  public final Vector2f center(Vector2f dest) {
    return dest.set(center);
  }

  /** The categories that it is in, one for each bit. */
  public final int categories() {
    return categories;
  }

  /** The categories that it meets. */
  public final int meets() {
    return meets;
  }

  /** Makes it a rectangle of these full side lengths. */
  public final S setBox(float width, float height) {
    size.set(Checks.positive(this, "width", width), Checks.positive(this, "height", height));
    shape = Shape.BOX;
    return changed();
  }

  /** Makes it a circle. */
  public final S setCircle(float radius) {
    this.radius = Checks.positive(this, "radius", radius);
    shape = Shape.CIRCLE;
    return changed();
  }

  /** Makes it a convex polygon, whose corners are x, y pairs that go around it either way. */
  public final S setPolygon(float... points) {
    Fixtures.checkPolygon(this, points);
    this.points = points.clone();
    shape = Shape.POLYGON;
    return changed();
  }

  /** Moves the form away from the owner's origin. */
  public final S setCenter(float x, float y) {
    center.set(Checks.finite(this, "center", x), Checks.finite(this, "center", y));
    return changed();
  }

  /** Sets the categories that it is in, one for each bit; 1 at first. */
  public final S setCategories(int categories) {
    this.categories = categories;
    return changed();
  }

  /** Sets the categories that it meets; all at first. Two shapes must each meet the other. */
  public final S setMeets(int categories) {
    meets = categories;
    return changed();
  }

  /** Files and the editor write the fields without the setters. */
  void checkFields() {
    Checks.finite(this, "center", Checks.present(this, "center", center).x);
    Checks.finite(this, "center", center.y);
    switch (Checks.present(this, "shape", shape)) {
      case BOX -> {
        Checks.positive(this, "width", Checks.present(this, "size", size).x);
        Checks.positive(this, "height", size.y);
      }
      case CIRCLE -> Checks.positive(this, "radius", radius);
      case POLYGON -> Fixtures.checkPolygon(this, points);
    }
  }

  /** The corners of a box or polygon, around {@link #center}. */
  final float[] corners() {
    if (shape == Shape.POLYGON) {
      return points;
    }
    float x = size.x / 2;
    float y = size.y / 2;
    return new float[] {-x, -y, x, -y, x, y, -x, y};
  }

  @SuppressWarnings("unchecked") // Both permitted subclasses pass themselves as S.
  final S changed() {
    if (started) {
      markChanged();
    }
    return (S) this;
  }
}
