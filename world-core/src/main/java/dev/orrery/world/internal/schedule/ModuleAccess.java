package dev.orrery.world.internal.schedule;

import dev.orrery.world.WorldModule;
import dev.orrery.world.internal.base.Friends;
import org.jspecify.annotations.Nullable;

/** The protected methods of {@link WorldModule}; see {@link Friends}. */
public interface ModuleAccess {
  ModuleAccess MODULES = Friends.find(ModuleAccess.class);

  void call(ModuleCallback callback, WorldModule module);

  @Nullable String whyNotRestorable(WorldModule module);
}
