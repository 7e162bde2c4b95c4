package dev.orrery.world.internal.schedule;

import dev.orrery.world.WorldModule;

/** The callbacks of a {@link WorldModule}. */
public enum ModuleCallback {
  INITIALIZE("initialize"),
  STARTED("onSimulationStarted"),
  PAUSED("onPauseChanged"),
  RESUMED("onPauseChanged"),
  CLEARED("onCleared"),
  CAPTURING("onCapturing"),
  RESTORED("onRestored"),
  STOPPED("onSimulationStopped"),
  DEINITIALIZE("deinitialize");

  final String method;

  ModuleCallback(String method) {
    this.method = method;
  }
}
