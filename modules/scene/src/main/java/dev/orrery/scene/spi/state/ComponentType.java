package dev.orrery.scene.spi.state;

import dev.orrery.scene.property.PropertyType;

/** A registered class component or data component, with its name in files. */
public record ComponentType(String name, PropertyType fields, boolean isData) {
  public Class<?> javaType() {
    return fields.javaType();
  }
}
