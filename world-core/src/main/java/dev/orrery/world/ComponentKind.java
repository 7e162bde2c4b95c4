package dev.orrery.world;

import dev.orrery.world.spi.ComponentHost;
import dev.orrery.world.spi.ComponentHost.LifeCall;
import java.util.List;
import java.util.Objects;

/** One component class in one world: its manager's port, and which callbacks are worth making. */
final class ComponentKind<C> {
  final ComponentHost<C> host;
  final ComponentClass reflection;
  final Class<C> type;
  final World world;
  final WorldObjects objects;
  final ComponentChain chain;
  final int number;

  /** By slot; see {@link ComponentChain}. */
  long[] links = {};

  /** Bit n is set if something is called on the way up to level n + 1, or down from it. */
  final int opening;

  final int closing;

  ComponentKind(World world, ComponentHost<C> host) {
    this.world = world;
    this.objects = world.objects;
    this.chain = world.objects.chain;
    this.number = chain.register(this);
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

  /** Whether something is called on the last two steps up to this level. */
  static boolean opensAt(int opening, int level) {
    return ((opening >>> (level - 2)) & 3) != 0;
  }

  Component at(int slot) {
    return (Component) host.at(slot);
  }

  GameObject owner(int slot) {
    return Objects.requireNonNull(objects.instances[ComponentChain.ownerIndex(this, slot)]);
  }

  int insert(Component component, boolean ownerHasAnother) {
    if (host.size() == Component.MOST_SLOTS) {
      throw new IllegalStateException(
          "A world holds at most %d components of %s. For more, use a data component."
              .formatted(Component.MOST_SLOTS, type.getName()));
    }

    return host.insert(type.cast(component), ownerHasAnother);
  }

  void callManager(LifeCall callback, Component component) {
    host.call(callback, type.cast(component));
  }

  void markChanged(Component component) {
    host.markChanged(type.cast(component), component.storageSlot());
  }
}
