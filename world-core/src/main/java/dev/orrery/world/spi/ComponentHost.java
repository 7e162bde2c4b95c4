package dev.orrery.world.spi;

import org.jspecify.annotations.Nullable;

/**
 * The port by which a world reaches the manager of one component class.
 *
 * @param <C> the component class
 */
public interface ComponentHost<C> {
  /** The six callbacks; each opening one is followed by the one that closes it. */
  enum LifeCall {
    INITIALIZE("onInitialize"),
    DEINITIALIZE("onDeinitialize"),
    ACTIVATED("onActivated"),
    DEACTIVATED("onDeactivated"),
    STARTED("onSimulationStarted"),
    STOPPED("onSimulationStopped");

    private final String method;

    LifeCall(String method) {
      this.method = method;
    }

    public String method() {
      return method;
    }
  }

  Class<C> type();

  /** The world module that this host speaks for. */
  Object manager();

  /** What the manager is called in the names of its update functions. */
  String name();

  /** Called just before the manager's own {@code initialize}. */
  void prepare();

  /** Whether {@link #call} does anything for this callback. Asked once, before any component. */
  boolean hears(LifeCall callback);

  void call(LifeCall callback, C component);

  /** Stores the component and returns its slot, or throws and stores nothing. */
  int insert(C component, boolean ownerHasAnother);

  /** The component in a slot that is in use. */
  C at(int slot);

  void remove(int slot, boolean ownerHasAnother);

  /** Says whether loops visit this slot. Only an activation pass turns a slot on. */
  void setRunning(int slot, boolean running);

  void markChanged(C component, int slot);

  /** Closes holes; called after {@link WorldPort#requestSettle}, when no loop is open. */
  void settle();

  /** One more than the highest slot in use. */
  int extent();

  int size();

  int runningCount();

  /** The component at which this thread's loop stood when the current function threw. */
  @Nullable C interrupted();
}
