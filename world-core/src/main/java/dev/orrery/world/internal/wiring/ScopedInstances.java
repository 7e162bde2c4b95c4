package dev.orrery.world.internal.wiring;

import com.google.common.collect.Sets;
import com.google.inject.Key;
import com.google.inject.Provider;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What Guice has made in the scope of one world. */
final class ScopedInstances {
  /** See {@code StatePort.capturedHelpers}. */
  final List<Object> capturedHelpers = new ArrayList<>();

  private final Map<Key<?>, Object> seeded = new HashMap<>();

  // By binding, since two private modules may each bind the same key.
  private final IdentityHashMap<Provider<?>, Object> made = new IdentityHashMap<>();

  // Each is added when its construction ends, and so after those that it injects.
  private final List<WorldModule> modules = new ArrayList<>();
  private final Set<WorldModule> known = Sets.newIdentityHashSet();

  /** Gives the scope an instance that Guice does not make. */
  void seed(Key<?> key, Object instance) {
    seeded.put(key, instance);
  }

  @SuppressWarnings("unchecked") // Each instance is stored under its own binding.
  <T> T provide(Key<T> key, Provider<T> unscoped) {
    Object instance = made.get(unscoped);
    if (instance == null) {
      instance = seeded.containsKey(key) ? seeded.get(key) : unscoped.get();
      made.put(unscoped, instance);
      if (instance instanceof WorldModule module) {
        addModule(module);
      } else if (instance != null
          && WorldBindings.hasCapturedFields(instance.getClass())
          && !isCapturedHelper(instance)) {
        capturedHelpers.add(instance);
      }
    }
    return (T) instance;
  }

  private boolean isCapturedHelper(Object instance) {
    return capturedHelpers.stream().anyMatch(helper -> helper == instance);
  }

  /**
   * Adds a module, unless it is there. One that is bound as an instance does not pass through the
   * scope.
   */
  void addModule(WorldModule module) {
    if (known.add(module)) {
      modules.add(module);
    }
  }

  List<WorldModule> modules() {
    return modules;
  }
}
