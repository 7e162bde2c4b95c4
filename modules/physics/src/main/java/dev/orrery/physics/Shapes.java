package dev.orrery.physics;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.checks.Problems;
import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.Engine;
import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.engine.Manifold;
import dev.orrery.physics.internal.engine.Pair;
import dev.orrery.physics.internal.geometry.Fingerprint;
import dev.orrery.physics.internal.geometry.ObjectPose;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Makes the fixtures of started shapes, and finds the shape of a fixture. */
final class Shapes {
  /** The fingerprint of a shape whose fields are invalid. */
  private static final long UNUSABLE = -1;

  private final Engine engine;
  private final Problems problems;
  private final List<@Nullable PhysicsShape<?>> byKey = new ArrayList<>();

  Shapes(Engine engine, Problems problems) {
    this.engine = engine;
    this.problems = problems;
  }

  void add(PhysicsShape<?> shape, int key) {
    shape.fixture = engine.add(key, shape instanceof Trigger);
    shape.fieldsFingerprint = 0;
    while (byKey.size() <= key) {
      byKey.add(null);
    }
    byKey.set(key, shape);
  }

  void remove(PhysicsShape<?> shape, Fixture fixture) {
    engine.remove(fixture);
    byKey.set(fixture.key, null);
    shape.fixture = null;
  }

  PhysicsShape<?> of(Fixture fixture) {
    return Objects.requireNonNull(byKey.get(fixture.key));
  }

  /** Gives a shape's fixture the right pieces on a body, unless it has them. */
  void place(PhysicsShape<?> shape, Body body, ObjectPose objectPose, Matrix3x2d placement) {
    Fixture fixture = Objects.requireNonNull(shape.fixture);
    if (shape.fieldsFingerprint == 0) {
      shape.fieldsFingerprint = describe(shape, fixture);
    }
    boolean usable =
        shape.fieldsFingerprint != UNUSABLE && objectPose.isFinite() && placement.isFinite();
    long built = UNUSABLE;
    if (usable) {
      built = Fingerprint.addPoint(shape.fieldsFingerprint, placement.m00, placement.m01);
      built = Fingerprint.addPoint(built, placement.m10, placement.m11);
      built = Fingerprint.addPoint(built, placement.m20, placement.m21);
    }
    if (fixture.body != body || shape.builtFingerprint != built) {
      shape.builtFingerprint = built;
      Vector2 up = new Vector2(-placement.m01, placement.m00).getNormalized();
      double side = Math.signum(up.dot(placement.m10, placement.m11));
      fixture.upX = up.x * side;
      fixture.upY = up.y * side;
      engine.place(fixture, body, usable ? convexes(shape, placement) : List.of());
    }
    engine.setFingerprint(
        fixture,
        Fingerprint.add(built, body.isFixed() ? objectPose.fingerprint() : body.object.id()));
  }

  List<Contact> contactsOf(Fixture fixture) {
    List<Contact> contacts = new ArrayList<>();
    for (Pair pair : fixture.pairs) {
      if (of(fixture) instanceof Collider own
          && of(pair.other(fixture)) instanceof Collider other) {
        double sign = pair.a == fixture ? -1 : 1;
        for (Manifold at : pair.manifolds) {
          contacts.add(
              new Contact(
                  own,
                  other,
                  (float) at.x(),
                  (float) at.y(),
                  (float) (sign * at.normalX),
                  (float) (sign * at.normalY)));
        }
      }
    }
    return List.copyOf(contacts);
  }

  List<Collider> collidersIn(Fixture trigger) {
    return trigger.pairs.stream()
        .map(pair -> of(pair.other(trigger)))
        .filter(Collider.class::isInstance)
        .map(Collider.class::cast)
        .toList();
  }

  private long describe(PhysicsShape<?> shape, Fixture fixture) {
    try {
      shape.checkFields();
    } catch (IllegalArgumentException thrownWhenStartedOrEdited) {
      return UNUSABLE;
    }
    try {
      return shape.copyTo(fixture);
    } catch (IllegalArgumentException unknownCategory) {
      // While one level replaces another, the names can be gone before the shapes that use them.
      problems.add(
          unknownCategory, () -> shape.fixture == fixture && shape.fieldsFingerprint == UNUSABLE);
      return UNUSABLE;
    }
  }

  private List<Convex> convexes(PhysicsShape<?> shape, Matrix3x2d placement) {
    try {
      return shape.convexes(placement);
    } catch (RuntimeException refused) {
      problems.add(
          new IllegalArgumentException(
              "Cannot cut %s into convex parts, so it meets nothing. Give it a simpler outline or a less extreme scale."
                  .formatted(Checks.describe(shape)),
              refused));
      return List.of();
    }
  }
}
