package dev.orrery.sample.ship;

import dev.orrery.managers.SelectiveComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.UpdateType;

/** A selective manager: a shield is down nearly all the time, and then is not updated. */
final class ShieldManager extends SelectiveComponentManager<Shield> {
  ShieldManager() {
    super(Shield.class, UpdateType.WHEN_SIMULATING, StoragePolicy.FREE_LIST);
  }
}
