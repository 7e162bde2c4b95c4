package dev.orrery.managers.internal.hooks;

import dev.orrery.managers.Hook;
import dev.orrery.world.Component;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.UserClass;

/** One of a {@link Hook}'s three methods. */
enum HookCall {
  ADD("onAdd"),
  CHANGE("onChange"),
  REMOVE("onRemove");

  private static final String ENDLESS =
      "Endless hooks: the hooks of %s have triggered each other %d levels deep. A hook runs at"
          + " once, inside the call that caused it, so give the chain an end.";

  private final String method;

  HookCall(String method) {
    this.method = method;
  }

  /** Calls a hook, and reports what it throws. */
  <T> void invoke(Hook<T> hook, long id, T component, FaultPort faults) {
    // onRemove must always run, so the check for endless recursion does not apply to it.
    boolean counted = this != REMOVE;
    try {
      if (counted) {
        faults.enterCall(ENDLESS, component.getClass());
      }
      call(hook, id, component);
    } catch (Throwable thrown) {
      faults.report(
          "hook " + UserClass.of(hook).getName() + "." + method,
          id,
          component instanceof Component stored ? stored : null,
          thrown);
    } finally {
      if (counted) {
        faults.exitCall();
      }
    }
  }

  private <T> void call(Hook<T> hook, long id, T component) {
    switch (this) {
      case ADD -> hook.onAdd(id, component);
      case CHANGE -> hook.onChange(id, component);
      case REMOVE -> hook.onRemove(id, component);
    }
  }
}
