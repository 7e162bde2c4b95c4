package dev.orrery.world.internal.components;

import dev.orrery.world.Component;

/** Constructs components, with or without Guice. */
public interface ComponentFactory {
  /** A new component of the store's class, with its members injected. */
  Component construct(ComponentStore<?> store);

  void injectMembers(Component component);
}
