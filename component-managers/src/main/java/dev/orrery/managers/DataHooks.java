package dev.orrery.managers;

import dev.orrery.managers.internal.DataStore;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.WorldPort;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Calls the hooks of one data type, and keeps each one's calls paired whatever they do. */
final class DataHooks<T extends Record> implements DataStore.Listener {
  private static final int MOST_NESTED = 200;

  private final DataManager<T> manager;
  private final WorldPort port;
  private final List<Hook<T>> hooks;

  // For each hook, the object indices that it has heard of and not of their removal.
  private final List<BitSet> told = new ArrayList<>();
  private int depth;

  DataHooks(DataManager<T> manager, WorldPort port, List<Hook<T>> hooks) {
    this.manager = manager;
    this.port = port;
    this.hooks = hooks;
  }

  @Override
  public void added(long id) {
    for (int i = 0; i < hooks.size() && manager.has(id) && manager.world().isAlive(id); i++) {
      if (!told(i).get(Ids.index(id))) {
        told(i).set(Ids.index(id));
        call(i, HookCall.ADD, id);
      }
    }
  }

  @Override
  public void changed(long id) {
    for (int i = 0; i < hooks.size() && manager.has(id); i++) {
      if (told(i).get(Ids.index(id))) {
        call(i, HookCall.CHANGE, id);
      }
    }
  }

  @Override
  public void removing(long id) {
    for (int i = hooks.size() - 1; i >= 0 && manager.has(id); i--) {
      if (told(i).get(Ids.index(id))) {
        told(i).clear(Ids.index(id));
        call(i, HookCall.REMOVE, id);
      }
    }
  }

  @Override
  public boolean isAnnounced(long id) {
    for (int i = 0; i < hooks.size(); i++) {
      if (told(i).get(Ids.index(id))) {
        return true;
      }
    }
    return false;
  }

  private BitSet told(int hook) {
    while (told.size() <= hook) {
      told.add(new BitSet());
    }
    return told.get(hook);
  }

  private void call(int hook, HookCall call, long id) {
    depth++;
    try {
      if (call != HookCall.REMOVE) {
        checkDepth();
      }
      call.make(hooks.get(hook), id, manager.require(id));
    } catch (Throwable thrown) {
      port.report(call.describe(hooks.get(hook)), id, null, thrown);
    } finally {
      depth--;
    }
  }

  private void checkDepth() {
    if (depth > MOST_NESTED) {
      throw new IllegalStateException(
          ("Endless hooks: the hooks of %s have set each other off %d times over. A hook runs at"
                  + " once, inside the call that caused it, so give the chain an end.")
              .formatted(manager.type(), MOST_NESTED));
    }
  }
}
