package dev.orrery.sample.beacon;

import com.google.inject.AbstractModule;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.WorldBinder;

/**
 * Binds this package by hand. The rest of the game is annotated, and the processor writes a module
 * like this one for each of its packages. The two ways mix freely.
 */
public final class BeaconModule extends AbstractModule {
  @Override
  protected void configure() {
    ComponentBinder components = ComponentBinder.on(binder());
    components.noUpdate(Beacon.class).storage(StoragePolicy.COMPACT);
    components.simple(Label.class, UpdateType.ALWAYS).storage(StoragePolicy.FREE_LIST);

    // A message that waits on a timer must be registered, so that a saved game can hold it.
    WorldBinder.on(binder()).message(Beacon.Wake.class);
  }
}
