package dev.orrery.sample.combat;

import dev.orrery.managers.AmortizedComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.UpdateType;

/** An amortized manager: it updates one radar in each step, so more radars cost no more time. */
final class RadarManager extends AmortizedComponentManager<Radar> {
  RadarManager() {
    super(Radar.class, UpdateType.WHEN_SIMULATING, StoragePolicy.FREE_LIST, 1);
  }
}
