package dev.orrery.managers;

import com.google.inject.Inject;
import com.google.inject.Injector;
import dev.orrery.world.WorldModule;

/**
 * Makes a world's hooks and hands them to the managers. It stands apart so that a hook can inject
 * the very manager that calls it.
 */
final class HookInstaller extends WorldModule {
  @Inject
  HookInstaller(Injector injector, TypeOptions options, Entities entities) {
    options.hooks().forEach(binding -> install(binding, injector, entities));
  }

  private static <T> void install(
      TypeOptions.Hooked<T> binding, Injector injector, Entities entities) {
    entities.hooks(binding.type()).add(injector.getInstance(binding.hook()));
  }
}
