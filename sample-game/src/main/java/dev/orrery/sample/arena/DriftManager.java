package dev.orrery.sample.arena;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;

/**
 * A custom manager that works on all cores. That is safe because each {@link Drift} writes only its
 * owner's transform. Rocks and shots come and go all the time, so compact storage keeps the loop
 * free of holes.
 */
final class DriftManager extends ComponentManager<Drift> {
  private final RulesManager rules;

  @Inject
  DriftManager(RulesManager rules) {
    super(Drift.class, StoragePolicy.COMPACT);
    this.rules = rules;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("move", this::move).in(Phase.ASYNC).whenSimulating();
  }

  private void move(UpdateContext step) {
    Rules arena = rules.get();
    for (Drift drift : active(step)) {
      drift.advance(step.delta(), arena);
    }
  }
}
