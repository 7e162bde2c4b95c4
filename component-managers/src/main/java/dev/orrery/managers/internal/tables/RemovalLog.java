package dev.orrery.managers.internal.tables;

import dev.orrery.world.spi.Ids;
import java.util.Arrays;

/** When each living object last lost a component of one type. Kept only if a query asks. */
public final class RemovalLog {
  /** The cursor of a reader that must assume that anything may have happened, as in a restore. */
  public static final long EVERYTHING = -1;

  long[] stamps = {};
  long latest;

  RemovalLog() {}

  public void stamp(long id, long tick) {
    int index = Ids.index(id);
    if (index >= stamps.length) {
      stamps = Arrays.copyOf(stamps, Math.max(16, 2 * index));
    }
    stamps[index] = tick;
    latest = tick;
  }

  public boolean since(long id, long tick) {
    int index = Ids.index(id);
    return tick == EVERYTHING
        || (index < stamps.length && stamps[index] != 0 && stamps[index] >= tick);
  }

  public boolean anySince(long tick) {
    return tick == EVERYTHING || (latest != 0 && latest >= tick);
  }

  void forget(long id) {
    if (Ids.index(id) < stamps.length) {
      stamps[Ids.index(id)] = 0;
    }
  }

  /** Stamps an earlier removal again, for readers that passed while the object was inactive. */
  void renew(long id, long tick) {
    if (since(id, 1)) {
      stamp(id, tick);
    }
  }
}
