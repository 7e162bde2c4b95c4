package dev.orrery.scene.property;

import dev.orrery.world.Component;
import java.util.ArrayList;
import java.util.List;

/** Works out which types hold references and which are immutable. */
final class TypeFlags {
  private TypeFlags() {}

  /** Updates both flags until nothing changes, since types may contain each other. */
  static void compute(List<PropertyType> types) {
    for (PropertyType type : types) {
      type.holdsReferences =
          switch (type.kind()) {
            case OBJECT, OBJECT_ID, COMPONENT -> true;
            default -> false;
          };
      type.immutable =
          switch (type.kind()) {
            case VECTOR, ARRAY, LIST, SET, MAP -> false;
            case CLASS ->
                !Component.class.isAssignableFrom(type.javaType())
                    && PlainClasses.isValueClass(type);
            case CODED -> PropertyModel.isBuiltIn(type.javaType());
            default -> true;
          };
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (PropertyType type : types) {
        for (PropertyType inner : inner(type)) {
          changed |=
              (inner.holdsReferences && !type.holdsReferences)
                  || (type.immutable && !inner.immutable);
          type.holdsReferences |= inner.holdsReferences;
          type.immutable &= inner.immutable;
        }
      }
    }
  }

  private static List<PropertyType> inner(PropertyType type) {
    List<PropertyType> inner = new ArrayList<>(type.variants);
    type.properties.forEach(property -> inner.add(property.type()));
    if (type.element != null) {
      inner.add(type.element);
    }
    if (type.key != null) {
      inner.add(type.key);
    }
    return inner;
  }
}
