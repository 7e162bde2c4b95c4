package dev.orrery.managers.internal.hooks;

import dev.orrery.managers.Hook;
import dev.orrery.world.Component;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.StepPort;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Calls the hooks of one component class, and ensures that each {@code onAdd} is followed by one
 * {@code onRemove}.
 */
public final class ComponentHooks<C extends Component> {
  private final FaultPort faults;
  private final StepPort steps;
  private final List<Hook<C>> hooks;

  // For each component, how many hooks have had onAdd for it and no onRemove.
  private final IdentityHashMap<C, Integer> hadOnAdd = new IdentityHashMap<>();

  public ComponentHooks(FaultPort faults, StepPort steps, List<Hook<C>> hooks) {
    this.faults = faults;
    this.steps = steps;
    this.hooks = hooks;
  }

  public void added(C component) {
    for (int i = 0; i < hooks.size() && component.isAlive(); i++) {
      hadOnAdd.put(component, i + 1);
      call(hooks.get(i), HookCall.ADD, component);
    }
  }

  public void changed(C component) {
    steps.runSerially(
        () -> {
          int mark = faults.mark();
          for (int i = 0; i < hadOnAdd.getOrDefault(component, 0); i++) {
            call(hooks.get(i), HookCall.CHANGE, component);
          }
          faults.throwSince(mark);
        });
  }

  public void removing(C component) {
    int count = hadOnAdd.getOrDefault(component, 0);
    hadOnAdd.remove(component);
    for (int i = count - 1; i >= 0; i--) {
      call(hooks.get(i), HookCall.REMOVE, component);
    }
  }

  private void call(Hook<C> hook, HookCall call, C component) {
    call.invoke(hook, component.owner().id(), component, faults);
  }
}
