package dev.orrery.snapshot.internal;

import dev.orrery.scene.property.PropertyType;

/**
 * A resource, or a module or helper that has captured fields: state of which a world has one for
 * its life.
 *
 * @param module whether it is a module or helper, and not a resource
 * @param declared the class that names it
 * @param name what files call it
 * @param instance the resource or module
 * @param type its description
 */
public record SingletonHolder(
    boolean module, Class<?> declared, String name, Object instance, PropertyType type) {
  /** Whether it is a record or another value that those who injected it would not see replaced. */
  public boolean isConstant() {
    return type.kind() != PropertyType.Kind.CLASS;
  }

  @Override
  public String toString() {
    return (module ? "module " : "resource ") + name;
  }
}
