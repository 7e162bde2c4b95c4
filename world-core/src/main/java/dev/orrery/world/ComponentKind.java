package dev.orrery.world;

import dev.orrery.world.spi.ComponentHost;
import dev.orrery.world.spi.ComponentHost.LifeCall;
import java.util.List;

/** One component class in one world: its manager's port, and which callbacks are worth making. */
final class ComponentKind<C> {
  final ComponentHost<C> host;
  final ComponentClass reflection;
  private final Class<C> type;

  /** Bit n is set if something is called on the way up to level n + 1, or down from it. */
  final int opening;

  final int closing;

  ComponentKind(ComponentHost<C> host) {
    this.host = host;
    this.type = host.type();
    this.reflection = ComponentClass.of(type);
    this.opening = levelsThatHear(Lifecycle.OPENING);
    this.closing = levelsThatHear(Lifecycle.CLOSING);
  }

  private int levelsThatHear(List<LifeCall> callbacks) {
    int levels = 0;
    for (int pair = 0; pair < callbacks.size(); pair++) {
      levels |= host.hears(callbacks.get(pair)) ? 1 << (2 * pair) : 0;
      levels |= reflection.overrides(callbacks.get(pair)) ? 2 << (2 * pair) : 0;
    }
    return levels;
  }

  Component at(int slot) {
    return (Component) host.at(slot);
  }

  int insert(Component component, boolean ownerHasAnother) {
    return host.insert(type.cast(component), ownerHasAnother);
  }

  void callManager(LifeCall callback, Component component) {
    host.call(callback, type.cast(component));
  }

  void markChanged(Component component) {
    host.markChanged(type.cast(component), component.storageSlot);
  }
}
