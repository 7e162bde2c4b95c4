package dev.orrery.snapshot.internal;

import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.state.Copier;
import java.lang.reflect.Array;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Copies single values into an image and out of it, and compares them on the way out. */
final class Values {
  private final UnaryOperator<Object> current;
  private final Copier relinking;

  /** Takes what gives, for a captured object or component, the one that stands for it now. */
  Values(UnaryOperator<Object> current) {
    this.current = current;
    this.relinking = new Copier((type, target) -> current.apply(target));
  }

  /**
   * A value that an image can keep. It may be {@code spare}, a value that the image kept before.
   */
  static @Nullable Object freeze(PropertyType type, @Nullable Object live, @Nullable Object spare) {
    if (type.isImmutable()) {
      return live;
    }
    return refill(live, spare) ? spare : Copier.SAME_REFERENCES.copy(type, live);
  }

  @Nullable Object thaw(PropertyType type, @Nullable Object captured) {
    return relinking.copy(type, captured);
  }

  /** Copies one of the commonest mutable values into another like it. Says whether it could. */
  static boolean refill(@Nullable Object from, @Nullable Object into) {
    if (from == null || into == null || from.getClass() != into.getClass()) {
      return false;
    } else if (from instanceof Vector3f vector) {
      ((Vector3f) into).set(vector.x, vector.y, vector.z);
    } else if (from instanceof Vector2f vector) {
      ((Vector2f) into).set(vector.x, vector.y);
    } else if (from instanceof Quaternionf turn) {
      ((Quaternionf) into).set(turn.x, turn.y, turn.z, turn.w);
    } else if (isPrimitiveArray(from) && Array.getLength(from) == Array.getLength(into)) {
      System.arraycopy(from, 0, into, 0, Array.getLength(from));
    } else {
      return false;
    }
    return true;
  }

  /** Whether a live value is what thawing a captured one would give, the order of sets included. */
  boolean same(PropertyType type, @Nullable Object captured, @Nullable Object live) {
    if (captured == null || live == null || (captured == live && !type.holdsReferences())) {
      return captured == live;
    }
    return switch (type.kind()) {
      case OBJECT, COMPONENT -> current.apply(captured) == live;
      case VARIANT ->
          captured.getClass() == live.getClass() && same(type.variantOf(live), captured, live);
      case VECTOR ->
          (live instanceof Vector3f || live instanceof Vector2f || live instanceof Quaternionf)
              ? live.equals(captured)
              : sameParts(type, captured, live);
      case ARRAY ->
          isPrimitiveArray(live)
              ? Objects.deepEquals(captured, live)
              : sameParts(type, captured, live);
      case LIST, SET, MAP, RECORD, CLASS, CODED -> sameParts(type, captured, live);
      default -> live.equals(captured);
    };
  }

  private boolean sameParts(PropertyType type, Object captured, Object live) {
    @Nullable Object[] left = type.parts(captured);
    @Nullable Object[] right = type.parts(live);
    boolean same = left.length == right.length;
    for (int i = 0; same && i < left.length; i++) {
      same = same(type.partType(i), left[i], right[i]);
    }
    return same;
  }

  private static boolean isPrimitiveArray(Object value) {
    return value.getClass().isArray() && !(value instanceof Object[]);
  }
}
