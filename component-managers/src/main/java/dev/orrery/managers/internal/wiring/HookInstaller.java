package dev.orrery.managers.internal.wiring;

import com.google.inject.Inject;
import com.google.inject.Injector;
import dev.orrery.managers.internal.hooks.HookLists;
import dev.orrery.world.WorldModule;

/**
 * Makes a world's hooks and hands them to the managers. It is a separate module so that a hook can
 * inject the manager that calls it.
 */
public final class HookInstaller extends WorldModule {
  @Inject
  HookInstaller(Injector injector, TypeOptions options, HookLists hooks) {
    options.hooks().forEach(binding -> install(binding, injector, hooks));
  }

  private static <T> void install(
      TypeOptions.Hooked<T> binding, Injector injector, HookLists hooks) {
    hooks.of(binding.type()).add(injector.getInstance(binding.hook()));
  }
}
