package dev.orrery.world.spi;

/** The six callbacks that components and their managers have. */
public enum Callback {
  INITIALIZE("onInitialize"),
  ACTIVATED("onActivated"),
  STARTED("onSimulationStarted"),
  STOPPED("onSimulationStopped"),
  DEACTIVATED("onDeactivated"),
  DEINITIALIZE("onDeinitialize");

  private final String method;

  Callback(String method) {
    this.method = method;
  }

  /** The name of the method. */
  public String method() {
    return method;
  }
}
