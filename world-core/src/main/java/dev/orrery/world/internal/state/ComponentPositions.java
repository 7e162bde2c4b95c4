package dev.orrery.world.internal.state;

import dev.orrery.world.Component;
import dev.orrery.world.internal.components.ComponentBits;
import dev.orrery.world.internal.components.ComponentChain;
import dev.orrery.world.spi.UserClass;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Finds each component's position on its owner, walking each owner once. It is valid only while no
 * component is added or removed.
 */
final class ComponentPositions {
  private record Position(int onOwner, int amongInstances) {}

  private final ComponentChain chain;
  private final IdentityHashMap<Component, Position> known = new IdentityHashMap<>();

  ComponentPositions(ComponentChain chain) {
    this.chain = chain;
  }

  /** How many components come before it. */
  int onOwner(Component component) {
    return of(component).onOwner();
  }

  /** How many of those are instances of its class. */
  int amongInstances(Component component) {
    return of(component).amongInstances();
  }

  private Position of(Component component) {
    if (!known.containsKey(component) && ComponentBits.isStored(component)) {
      Map<Class<?>, Integer> counts = new HashMap<>();
      int position = 0;
      for (Component at = chain.first(ComponentBits.ownerIndex(component));
          at != null;
          at = chain.next(at)) {
        known.put(at, new Position(position++, counts.getOrDefault(UserClass.of(at), 0)));
        for (Class<?> type = UserClass.of(at);
            type != Component.class;
            type = type.getSuperclass()) {
          counts.merge(type, 1, Integer::sum);
        }
      }
    }
    return known.getOrDefault(component, new Position(0, 0));
  }
}
