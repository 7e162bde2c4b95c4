package dev.orrery.world.internal.schedule;

import dev.orrery.world.internal.base.WorldTime;
import org.jspecify.annotations.Nullable;

/** Times update functions, for the profiler and for JDK Flight Recorder. */
public final class FunctionTimer {
  // A runtime made by jlink may lack the module, and then UpdateEvent cannot be loaded.
  private static final boolean HAS_RECORDER = ModuleLayer.boot().findModule("jdk.jfr").isPresent();

  public boolean enabled;

  private final String worldName;
  private final WorldTime time;
  private @Nullable UpdateEvent event;
  private long began;

  public FunctionTimer(String worldName, WorldTime time) {
    this.worldName = worldName;
    this.time = time;
  }

  void begin() {
    event = HAS_RECORDER ? UpdateEvent.beginIfRecorded() : null;
    began = System.nanoTime();
  }

  void end(ScheduledFunction function, int items) {
    long nanos = System.nanoTime() - began;
    if (function.times == null) {
      function.times = new RunTimes();
    }
    function.times.add(nanos, items);
    if (event != null) {
      event.finish(worldName, time.tick, function, items);
      event = null;
    }
  }
}
