package dev.orrery.scene.internal;

import dev.orrery.scene.property.PropertyType;

/** A registered class component or data component, with its name in files. */
record ComponentType(String name, PropertyType fields, boolean isData) {
  Class<?> javaType() {
    return fields.javaType();
  }
}
