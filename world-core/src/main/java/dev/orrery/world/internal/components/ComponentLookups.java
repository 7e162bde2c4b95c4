package dev.orrery.world.internal.components;

import dev.orrery.world.internal.base.ClassTable;
import dev.orrery.world.internal.base.Guard;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link ComponentLookup} when a type is first asked for, so that other types cost nothing.
 * Types that match the same classes share one. ASYNC batches may ask too.
 */
public final class ComponentLookups {
  private final ComponentChain chain;

  private final ClassTable<ComponentLookup> byType = new ClassTable<>();
  private final Guard guard;
  private final Map<BitSet, ComponentLookup> byStores = new HashMap<>();
  private @Nullable List<ComponentStore<?>> stores;

  public ComponentLookups(Guard guard, ComponentChain chain) {
    this.guard = guard;
    this.chain = chain;
  }

  /** Called once the world has all its stores. No component can be added before. */
  void open(List<ComponentStore<?>> allStores) {
    stores = allStores;
  }

  /** The lookup of the classes that are, extend or implement a type. */
  public ComponentLookup of(Class<?> type) {
    ComponentLookup known = byType.getRecent(type);
    return known != null ? known : find(type);
  }

  private ComponentLookup find(Class<?> type) {
    // Batches that all changed the recent class would contend for its cache line.
    ComponentLookup known = guard.isAsync() ? byType.get(type) : byType.remember(type);
    return known != null ? known : add(type);
  }

  private synchronized ComponentLookup add(Class<?> type) {
    ComponentLookup lookup = matching(store -> type.isAssignableFrom(store.type));
    if (stores != null && byType.get(type) == null) {
      byType.put(type, lookup);
    }
    return lookup;
  }

  /** The lookup of the classes that pass a test. */
  public synchronized ComponentLookup matching(Predicate<ComponentStore<?>> test) {
    if (stores == null) {
      return ComponentLookup.ofNothing();
    }
    List<ComponentStore<?>> covered = stores.stream().filter(test).toList();
    BitSet numbers = new BitSet();
    covered.forEach(store -> numbers.set(store.number));
    return byStores.computeIfAbsent(
        numbers,
        unused -> {
          ComponentLookup lookup = new ComponentLookup(numbers, chain);
          for (ComponentStore<?> store : covered) {
            lookup.addAll(store);
            store.addLookup(lookup);
          }
          return lookup;
        });
  }
}
