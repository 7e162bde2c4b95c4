package dev.orrery.managers.internal.hooks;

import dev.orrery.managers.Hook;
import dev.orrery.world.Component;
import dev.orrery.world.spi.FaultPort;

/** One of a {@link Hook}'s three methods. */
enum HookCall {
  ADD("onAdd"),
  CHANGE("onChange"),
  REMOVE("onRemove");

  private static final String ENDLESS =
      "Endless hooks: the hooks of %s have set each other off %d times over. A hook runs at"
          + " once, inside the call that caused it, so give the chain an end.";

  private final String method;

  HookCall(String method) {
    this.method = method;
  }

  /** Calls a hook, and reports what it throws. */
  <T> void invoke(Hook<T> hook, long id, T component, FaultPort faults) {
    // An onRemove is owed whatever happens, so it is never refused.
    boolean counted = this != REMOVE;
    try {
      if (counted) {
        faults.enterCall(ENDLESS, component.getClass());
      }
      call(hook, id, component);
    } catch (Throwable thrown) {
      faults.report(
          "hook " + hook.getClass().getName() + "." + method,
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
