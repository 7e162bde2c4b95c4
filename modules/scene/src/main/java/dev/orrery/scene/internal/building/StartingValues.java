package dev.orrery.scene.internal.building;

import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.value.Constants;
import dev.orrery.scene.spi.value.Instances;
import org.jspecify.annotations.Nullable;

/** Finds a first value for something that an editor's user adds. */
public final class StartingValues {
  private static final int MAX_DEPTH = 8;

  private StartingValues() {}

  public static @Nullable Object of(PropertyType type) {
    Object blank = type.defaultValue();
    try {
      return blank != null ? blank : ones(type, 0);
    } catch (RuntimeException refused) {
      throw new IllegalArgumentException(
          "A new %s cannot be made: it refuses both zeros and ones (%s). Let its constructor accept either."
              .formatted(type, refused.getMessage()),
          refused);
    }
  }

  /** What a constructor checks most often is that a size is positive, or a name not empty. */
  private static @Nullable Object ones(PropertyType type, int depth) {
    return switch (type.kind()) {
      case BYTE -> (byte) 1;
      case SHORT -> (short) 1;
      case INT -> 1;
      case LONG -> 1L;
      case FLOAT -> 1f;
      case DOUBLE -> 1d;
      case STRING -> "new";
      case VARIANT -> ones(type.variants().get(0), depth);
      case CLASS -> {
        Object singleton = Constants.singleton(type.javaType());
        yield singleton != null
            ? singleton
            : Instances.runsInitializers(type.javaType())
                ? Instances.create(type.javaType())
                : fromParts(type, depth);
      }
      case RECORD -> fromParts(type, depth);
      default -> type.defaultValue();
    };
  }

  private static @Nullable Object fromParts(PropertyType type, int depth) {
    if (depth > MAX_DEPTH) {
      return null;
    }
    @Nullable Object[] parts = new Object[type.properties().size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = ones(type.partType(i), depth + 1);
    }
    return type.assemble(parts, null);
  }
}
