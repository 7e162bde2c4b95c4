package dev.orrery.world;

import dev.orrery.world.internal.base.ExceptionAccess;
import dev.orrery.world.internal.base.Friends;
import dev.orrery.world.internal.components.ComponentAccess;
import dev.orrery.world.internal.messages.Channel;
import dev.orrery.world.internal.objects.InstanceHistory;
import dev.orrery.world.internal.objects.ObjectAccess;
import dev.orrery.world.internal.schedule.BatchContext;
import dev.orrery.world.internal.schedule.InstalledModule;
import dev.orrery.world.internal.schedule.ModuleAccess;
import dev.orrery.world.internal.schedule.ModuleCallback;
import dev.orrery.world.internal.schedule.Scheduler;
import dev.orrery.world.internal.wiring.FacadeAccess;
import dev.orrery.world.internal.wiring.WorldParts;
import dev.orrery.world.spi.Callback;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Lets the internal packages use the package-private members of the public types; see {@link
 * Friends}.
 */
final class Friend
    implements ExceptionAccess, ObjectAccess, ComponentAccess, ModuleAccess, FacadeAccess {
  @Override
  public WorldException worldException(String message, long objectId, Throwable cause) {
    return new WorldException(message, objectId, cause);
  }

  @Override
  public void throwIfAny(Collection<String> wiringProblems) {
    if (!wiringProblems.isEmpty()) {
      throw new WiringException(wiringProblems);
    }
  }

  @Override
  public void setExists(GameObject object, boolean exists) {
    object.setExists(exists);
  }

  @Override
  public void setNode(GameObject object, int node) {
    if (object.transform != null) {
      object.transform.node = node;
    }
  }

  @Override
  public void setName(GameObject object, String name) {
    object.name = name;
  }

  @Override
  public void setKey(GameObject object, @Nullable String key) {
    object.key = key;
  }

  @Override
  public @Nullable Object origin(GameObject object) {
    return object.origin instanceof InstanceHistory history ? history.origin : object.origin;
  }

  @Override
  public void setOrigin(GameObject object, @Nullable Object origin) {
    if (object.origin instanceof InstanceHistory history) {
      history.origin = origin;
    } else {
      object.origin = origin;
    }
  }

  @Override
  public @Nullable InstanceHistory history(GameObject object) {
    return object.origin instanceof InstanceHistory history ? history : null;
  }

  @Override
  public void setHistory(GameObject object, InstanceHistory history) {
    object.origin = history;
  }

  @Override
  public @Nullable Object blockOrOwner(Component component) {
    return component.blockOrOwner;
  }

  @Override
  public void setBlockOrOwner(Component component, Object blockOrOwner) {
    component.blockOrOwner = blockOrOwner;
  }

  @Override
  public int bits(Component component) {
    return component.bits;
  }

  @Override
  public void setBits(Component component, int bits) {
    component.bits = bits;
  }

  @Override
  public void call(Callback callback, Component component) {
    switch (callback) {
      case INITIALIZE -> component.onInitialize();
      case ACTIVATED -> component.onActivated();
      case STARTED -> component.onSimulationStarted();
      case STOPPED -> component.onSimulationStopped();
      case DEACTIVATED -> component.onDeactivated();
      case DEINITIALIZE -> component.onDeinitialize();
    }
  }

  @Override
  public void call(ModuleCallback callback, WorldModule module) {
    switch (callback) {
      case INITIALIZE -> module.initialize(module.schedule());
      case STARTED -> module.onSimulationStarted();
      case PAUSED -> module.onPauseChanged(true);
      case RESUMED -> module.onPauseChanged(false);
      case CLEARED -> module.onCleared();
      case CAPTURING -> module.onCapturing();
      case RESTORED -> module.onRestored();
      case STOPPED -> module.onSimulationStopped();
      case DEINITIALIZE -> module.deinitialize();
    }
  }

  @Override
  public @Nullable String whyNotRestorable(WorldModule module) {
    return module.whyNotRestorable();
  }

  @Override
  public GameObject newObject(WorldParts parts, long id) {
    return new GameObject(parts, id);
  }

  @Override
  public UpdateContext newContext(World world, BatchContext batch) {
    return new UpdateContext(world, batch);
  }

  @Override
  public EventChannel<?> newChannel(Channel<?> channel) {
    return new EventChannel<>(channel);
  }

  @Override
  public @Nullable World worldOf(WorldModule module) {
    return module.ownSchedule == null ? null : module.ownSchedule.world;
  }

  @Override
  public void install(InstalledModule module, World world, Scheduler scheduler) {
    module.module().ownSchedule = new Schedule(world, module, scheduler);
  }
}
