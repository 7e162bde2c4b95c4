package dev.orrery.sample.combat;

import dev.orrery.managers.AmortizedComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.UpdateType;

/** An amortized manager: one radar looks in each step, so a level full of them costs no more. */
final class RadarManager extends AmortizedComponentManager<Radar> {
  RadarManager() {
    super(Radar.class, UpdateType.WHEN_SIMULATING, StoragePolicy.FREE_LIST, 1);
  }
}
