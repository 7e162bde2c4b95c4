package dev.orrery.managers;

import dev.orrery.world.Component;
import dev.orrery.world.spi.WorldPort;
import java.util.IdentityHashMap;
import java.util.List;

/** Calls the hooks of one component class, and keeps each one's calls paired. */
final class ComponentHooks<C extends Component> {
  private final WorldPort port;
  private final List<Hook<C>> hooks;

  // For each component, how many hooks have heard of it and not of its removal.
  private final IdentityHashMap<C, Integer> told = new IdentityHashMap<>();

  ComponentHooks(WorldPort port, List<Hook<C>> hooks) {
    this.port = port;
    this.hooks = hooks;
  }

  void added(C component) {
    for (int i = 0; i < hooks.size() && component.isAlive(); i++) {
      told.put(component, i + 1);
      call(hooks.get(i), HookCall.ADD, component);
    }
  }

  void changed(C component) {
    port.runSerially(
        () -> {
          int mark = port.mark();
          for (int i = 0; i < told.getOrDefault(component, 0); i++) {
            call(hooks.get(i), HookCall.CHANGE, component);
          }
          port.throwSince(mark);
        });
  }

  void removing(C component) {
    int count = told.getOrDefault(component, 0);
    told.remove(component);
    for (int i = count - 1; i >= 0; i--) {
      call(hooks.get(i), HookCall.REMOVE, component);
    }
  }

  private void call(Hook<C> hook, HookCall call, C component) {
    long id = component.owner().id();
    try {
      call.make(hook, id, component);
    } catch (Throwable thrown) {
      port.report(call.describe(hook), id, component, thrown);
    }
  }
}
