package dev.orrery.scene.spi.state;

import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.JomlShape;
import dev.orrery.scene.spi.value.PrimitiveArrays;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes deep copies as trees, in which references are replaced. Immutable values are shared. */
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

  private boolean shares(PropertyType type) {
    return type.isImmutable() && (references == null || !type.holdsReferences());
  }

  private @Nullable Object copy(PropertyType declared, @Nullable Object value, int depth) {
    if (value == null || shares(declared)) {
      return value;
    }
    Values.checkDepth(declared, depth);
    PropertyType type = Values.exactType(declared, value);
    return switch (type.kind()) {
      case OBJECT, COMPONENT -> Objects.requireNonNull(references).replace(type, value);
      case OBJECT_ID -> {
        Object id = Objects.requireNonNull(references).replace(type, value);
        yield id == null ? type.defaultValue() : id;
      }
      case VECTOR -> {
        JomlShape shape = JomlShape.require(type.javaType());
        yield shape.copyInto(shape.blank(), value);
      }
      case ARRAY ->
          shares(type.element()) ? PrimitiveArrays.copy(value, null) : byParts(type, value, depth);
      default -> Values.constantName(type, value) != null ? value : byParts(type, value, depth);
    };
  }

  private @Nullable Object byParts(PropertyType type, Object value, int depth) {
    @Nullable Object[] parts = type.parts(value);
    int stride = type.kind() == Kind.MAP ? 2 : 1;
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
    if (type.kind() == Kind.CODED && parts[0] == null) {
      return null;
    } else if (Values.isCollection(type)) {
      return Containers.refillInOrder(type.assemble(new Object[0], value), parts, 0, kept);
    }
    return type.assemble(parts, value);
  }
}
