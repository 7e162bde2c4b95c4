package dev.orrery.scene.spi.state;

import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Makes deep copies, in which references are replaced. Immutable values are shared. */
public final class Copier {
  /** Replaces references. */
  public interface References {
    /**
     * Returns what the copy refers to, or null for nothing.
     *
     * @param target a {@code GameObject}, a {@code Component} or a {@code Long} id, by the kind
     */
    @Nullable Object replace(PropertyType type, Object target);
  }

  /** Leaves every reference as it is. */
  public static final Copier SAME_REFERENCES = new Copier();

  private final @Nullable References references;

  public Copier(References references) {
    this.references = references;
  }

  private Copier() {
    this.references = null;
  }

  public @Nullable Object copy(PropertyType type, @Nullable Object value) {
    return copy(type, value, 0);
  }

  /** Copies every property of one instance of a class into another, boxing no primitive. */
  public void copyFields(PropertyType type, Object from, Object to) {
    for (Property property : type.properties()) {
      if (!copyPrimitive(property, from, to)) {
        property.set(to, copy(property.type(), property.get(from)));
      }
    }
  }

  private static boolean copyPrimitive(Property property, Object from, Object to) {
    Field field = property.field();
    if (!field.getType().isPrimitive()) {
      return false;
    }
    try {
      switch (property.type().kind()) {
        case FLOAT -> field.setFloat(to, field.getFloat(from));
        case INT -> field.setInt(to, field.getInt(from));
        case BOOLEAN -> field.setBoolean(to, field.getBoolean(from));
        case LONG -> field.setLong(to, field.getLong(from));
        case DOUBLE -> field.setDouble(to, field.getDouble(from));
        default -> {
          return false;
        }
      }
      return true;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(property + " cannot be set. Remove its final modifier.", e);
    }
  }

  private boolean shares(PropertyType type) {
    return type.isImmutable() && (references == null || !type.holdsReferences());
  }

  private @Nullable Object copy(PropertyType type, @Nullable Object value, int depth) {
    if (value == null || shares(type)) {
      return value;
    }
    Depth.check(type, depth);
    return switch (type.kind()) {
      case OBJECT, COMPONENT -> Objects.requireNonNull(references).replace(type, value);
      case OBJECT_ID -> {
        Object id = Objects.requireNonNull(references).replace(type, value);
        yield id == null ? type.defaultValue() : id;
      }
      case VARIANT -> copy(type.variantOf(value), value, depth + 1);
      case VECTOR -> vector(type, value);
      case ARRAY -> shares(type.element()) ? shallow(value) : byParts(type, value, depth);
      default -> byParts(type, value, depth);
    };
  }

  private @Nullable Object byParts(PropertyType type, Object value, int depth) {
    @Nullable Object[] parts = type.parts(value);
    int stride = type.kind() == PropertyType.Kind.MAP ? 2 : 1;
    boolean dropsEmpty = stride == 2 || value instanceof Set<?> || value instanceof Queue<?>;
    int kept = 0;
    for (int i = 0; i < parts.length; i += stride) {
      Object first = copy(type.partType(i), parts[i], depth + 1);
      if (!dropsEmpty || first != null || parts[i] == null) {
        parts[kept++] = first;
        if (stride == 2) {
          parts[kept++] = copy(type.element(), parts[i + 1], depth + 1);
        }
      }
    }
    if (type.kind() == PropertyType.Kind.CODED && parts[0] == null) {
      return null;
    }
    return type.assemble(kept == parts.length ? parts : Arrays.copyOf(parts, kept), value);
  }

  private static Object shallow(Object array) {
    int length = Array.getLength(array);
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
    return copy;
  }

  private static Object vector(PropertyType type, Object value) {
    if (value instanceof Vector3f v) {
      return new Vector3f(v.x, v.y, v.z);
    } else if (value instanceof Vector2f v) {
      return new Vector2f(v.x, v.y);
    } else if (value instanceof Vector4f v) {
      return new Vector4f(v.x, v.y, v.z, v.w);
    } else if (value instanceof Quaternionf q) {
      return new Quaternionf(q.x, q.y, q.z, q.w);
    } else if (value instanceof Matrix4f m) {
      // This keeps the flags by which JOML picks its arithmetic.
      return new Matrix4f(m);
    }
    return type.assemble(type.parts(value), null);
  }
}
