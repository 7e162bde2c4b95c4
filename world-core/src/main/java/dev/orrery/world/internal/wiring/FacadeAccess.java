package dev.orrery.world.internal.wiring;

import dev.orrery.world.EventChannel;
import dev.orrery.world.GameObject;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.World;
import dev.orrery.world.WorldModule;
import dev.orrery.world.internal.base.Friends;
import dev.orrery.world.internal.messages.Channel;
import dev.orrery.world.internal.schedule.BatchContext;
import dev.orrery.world.internal.schedule.InstalledModule;
import dev.orrery.world.internal.schedule.Scheduler;
import org.jspecify.annotations.Nullable;

/** Constructs the public types that wrap a world's internal parts; see {@link Friends}. */
public interface FacadeAccess {
  FacadeAccess FACADES = Friends.find(FacadeAccess.class);

  GameObject newObject(WorldParts parts, long id);

  UpdateContext newContext(World world, BatchContext batch);

  EventChannel<?> newChannel(Channel<?> channel);

  /** The world that a module was last installed in, if any. */
  @Nullable World worldOf(WorldModule module);

  /** Gives a module its world and its schedule. */
  void install(InstalledModule module, World world, Scheduler scheduler);
}
