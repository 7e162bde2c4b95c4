package dev.orrery.managers.internal.hooks;

import dev.orrery.managers.DataManager;
import dev.orrery.managers.Hook;
import dev.orrery.managers.internal.tables.DataStore;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.ObjectPort;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Calls the hooks of one data type, and ensures that each {@code onAdd} is followed by one {@code
 * onRemove}, whatever the hooks do.
 */
public final class DataHooks<T extends Record> implements DataStore.Listener {

  private final DataManager<T> manager;
  private final ObjectPort objects;
  private final FaultPort faults;
  private final List<Hook<T>> hooks;

  // For each hook, the object indices for which it has had onAdd and no onRemove.
  private final List<BitSet> hadOnAdd = new ArrayList<>();

  public DataHooks(
      DataManager<T> manager, ObjectPort objects, FaultPort faults, List<Hook<T>> hooks) {
    this.manager = manager;
    this.objects = objects;
    this.faults = faults;
    this.hooks = hooks;
  }

  @Override
  public void added(long id) {
    for (int i = 0; i < hooks.size() && manager.has(id) && objects.isAlive(id); i++) {
      if (!hadOnAdd(i).get(Ids.index(id))) {
        hadOnAdd(i).set(Ids.index(id));
        call(i, HookCall.ADD, id);
      }
    }
  }

  @Override
  public void changed(long id) {
    for (int i = 0; i < hooks.size() && manager.has(id); i++) {
      if (hadOnAdd(i).get(Ids.index(id))) {
        call(i, HookCall.CHANGE, id);
      }
    }
  }

  @Override
  public void removing(long id) {
    for (int i = hooks.size() - 1; i >= 0 && manager.has(id); i--) {
      if (hadOnAdd(i).get(Ids.index(id))) {
        hadOnAdd(i).clear(Ids.index(id));
        call(i, HookCall.REMOVE, id);
      }
    }
  }

  @Override
  public boolean hasHadOnAdd(long id) {
    for (int i = 0; i < hooks.size(); i++) {
      if (hadOnAdd(i).get(Ids.index(id))) {
        return true;
      }
    }
    return false;
  }

  private BitSet hadOnAdd(int hook) {
    while (hadOnAdd.size() <= hook) {
      hadOnAdd.add(new BitSet());
    }
    return hadOnAdd.get(hook);
  }

  private void call(int hook, HookCall call, long id) {
    T value;
    try {
      value = manager.require(id);
    } catch (Throwable thrown) {
      // The record's constructor is user code too.
      faults.report("reading a " + manager.type() + " for its hooks", id, null, thrown);
      return;
    }
    call.invoke(hooks.get(hook), id, value, faults);
  }
}
