package dev.orrery.world.internal.schedule;

import dev.orrery.world.WorldModule;
import dev.orrery.world.internal.components.ComponentStore;
import org.jspecify.annotations.Nullable;

/**
 * A module of one world.
 *
 * @param name what it is called in the names of its update functions
 * @param boundAs the type by which it is bound; for a manager, the component type
 * @param source where it is bound
 * @param store the components, if it is a component manager
 */
public record InstalledModule(
    WorldModule module,
    String name,
    Class<?> boundAs,
    String source,
    @Nullable ComponentStore<?> store) {
  boolean isA(Class<?> type) {
    return type.isInstance(module) || boundAs == type;
  }
}
