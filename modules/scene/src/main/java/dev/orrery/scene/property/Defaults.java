package dev.orrery.scene.property;

import dev.orrery.scene.spi.value.JomlShape;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the blank value of a type. */
final class Defaults {
  private Defaults() {}

  static @Nullable Object of(PropertyType type) {
    return of(type, null);
  }

  private static @Nullable Object of(PropertyType type, @Nullable Set<PropertyType> enclosing) {
    return switch (type.kind()) {
      case BOOLEAN -> false;
      case BYTE -> (byte) 0;
      case SHORT -> (short) 0;
      case INT -> 0;
      case LONG, OBJECT_ID -> 0L;
      case FLOAT -> 0f;
      case DOUBLE -> 0d;
      case CHAR -> '\0';
      case STRING -> "";
      case ENUM -> {
        Object[] constants = type.javaType().getEnumConstants();
        yield constants.length == 0 ? null : constants[0];
      }
      case ASSET, OBJECT, COMPONENT, CODED, CLASS -> null;
      case VECTOR -> JomlShape.require(type.javaType()).blank();
      case ARRAY, LIST, SET, MAP -> type.assemble(new Object[0], null);
      case VARIANT -> of(type.variants().get(0), enclosing);
      case RECORD -> record(type, enclosing == null ? new HashSet<>() : enclosing);
    };
  }

  private static @Nullable Object record(PropertyType type, Set<PropertyType> enclosing) {
    if (!enclosing.add(type)) {
      return null;
    }
    @Nullable Object[] parts = new Object[type.properties().size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = of(type.partType(i), enclosing);
    }
    enclosing.remove(type);
    try {
      return type.assemble(parts, null);
    } catch (RuntimeException refusesBlanks) {
      return null;
    }
  }
}
