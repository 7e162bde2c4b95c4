package dev.orrery.world.internal.components;

import dev.orrery.world.Component;

/** Constructs components, with or without Guice. */
public interface ComponentFactory {
  /** A new component of the store's class, with its members injected. */
  Component construct(ComponentStore<?> store);

  /** Whether {@link #construct} has a way to make this class. */
  boolean canConstruct(Class<?> type);

  /** Injects a component that the user constructed, if its class has anything to inject. */
  void injectMembers(Component component, ComponentStore<?> store);
}
