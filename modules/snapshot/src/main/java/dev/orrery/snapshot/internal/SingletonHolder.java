package dev.orrery.snapshot.internal;

import dev.orrery.scene.property.PropertyType;

/**
 * A resource, or a module or helper that has captured fields: an object with state, of which a
 * world has exactly one. In this module, a "holder" is any object whose fields are recorded.
 *
 * @param module whether it is a module or helper, and not a resource
 * @param declared the class that names it
 * @param name what files call it
 * @param instance the resource or module
 * @param type its description
 */
public record SingletonHolder(
    boolean module, Class<?> declared, String name, Object instance, PropertyType type) {
  /**
   * Whether it is a record or another value that cannot be changed in place. It cannot be replaced
   * either, since others have injected it.
   */
  public boolean isConstant() {
    return type.kind() != PropertyType.Kind.CLASS;
  }

  @Override
  public String toString() {
    return (module ? "module " : "resource ") + name;
  }
}
