package dev.orrery.world.internal.state;

import dev.orrery.world.Phase;
import dev.orrery.world.internal.base.DeferredWork;
import dev.orrery.world.internal.base.WorldTime;
import dev.orrery.world.internal.schedule.ScheduledFunction;
import dev.orrery.world.internal.schedule.Scheduler;
import dev.orrery.world.spi.state.WorldImage;
import java.util.List;
import java.util.Map;

/**
 * Captures and restores the clock, the random source, and which update functions are switched on.
 */
public final class ScheduleState {
  private final WorldTime time;
  private final Scheduler scheduler;
  private final DeferredWork deferred;

  public ScheduleState(WorldTime time, Scheduler scheduler, DeferredWork deferred) {
    this.time = time;
    this.scheduler = scheduler;
    this.deferred = deferred;
  }

  long tick() {
    return time.tick;
  }

  boolean hasDeferredWork() {
    return !deferred.isEmpty();
  }

  void capture(WorldImage image) {
    image.tick = time.tick;
    image.time = time.time;
    image.speed = time.speed;
    image.seed = time.seed;
    image.random = time.random.state();
    // The map is reused as it is, unless it names functions that have been removed since.
    if (captureFunctions(image.functions) != image.functions.size()) {
      image.functions.clear();
      captureFunctions(image.functions);
    }
  }

  private int captureFunctions(Map<String, Boolean> enabled) {
    int count = 0;
    List<ScheduledFunction> functions = scheduler.functions();
    for (int i = 0; i < functions.size(); i++) {
      ScheduledFunction function = functions.get(i);
      if (function.phase != Phase.PRESENT) {
        enabled.put(function.stableName, function.isEnabled());
        count++;
      }
    }
    return count;
  }

  void overwrite(WorldImage image) {
    time.tick = image.tick;
    time.time = image.time;
    time.speed = image.speed;
    time.seed = image.seed;
    time.random.setState(image.random);
    deferred.clear();
    List<ScheduledFunction> functions = scheduler.functions();
    for (int i = 0; i < functions.size(); i++) {
      Boolean enabled = image.functions.get(functions.get(i).stableName);
      if (enabled != null) {
        functions.get(i).setEnabled(enabled);
      }
    }
  }
}
