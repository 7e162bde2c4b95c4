package dev.orrery.world.internal.schedule;

import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** One run of an update function, for JDK Flight Recorder. */
@Name("dev.orrery.Update")
@Label("Update Function")
@Category("Orrery")
@StackTrace(false)
final class UpdateEvent extends Event {
  @Label("World")
  String world = "";

  @Label("Function")
  String function = "";

  @Label("Phase")
  String phase = "";

  @Label("Tick")
  long tick;

  @Label("Count")
  int count;

  static @Nullable UpdateEvent beginIfRecorded() {
    if (!FlightRecorder.isInitialized()) {
      return null;
    }
    UpdateEvent event = new UpdateEvent();
    event.begin();
    return event;
  }

  void finish(String worldName, long now, ScheduledFunction of, int items) {
    world = worldName;
    function = of.name;
    phase = of.phase.name();
    tick = now;
    count = items;
    commit();
  }
}
