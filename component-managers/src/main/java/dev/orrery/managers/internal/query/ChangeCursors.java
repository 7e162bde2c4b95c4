package dev.orrery.managers.internal.query;

import com.google.inject.Inject;
import dev.orrery.managers.internal.tables.RemovalLog;
import dev.orrery.managers.spi.state.ManagersImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The cursors of one world's queries for changes, for snapshots and saved games. */
public final class ChangeCursors {
  private static final int FIRST_SWEEP = 64;

  private final List<ChangeCursor> inUse = new ArrayList<>();
  private final Map<String, Object> named = new LinkedHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private int nextSweep = FIRST_SWEEP;

  @Inject
  ChangeCursors() {}

  /** Names the cursor of a query that is the same in every run, so that it can be saved. */
  void name(String query, ChangeCursor cursor) {
    int count = counts.merge(query, 1, Integer::sum);
    named.put(count == 1 ? query : query + " " + count, cursor);
    cursor.named = true;
  }

  public Map<String, Object> named() {
    return Collections.unmodifiableMap(named);
  }

  /** Notes that a cursor is in use. */
  void add(ChangeCursor cursor) {
    if (!cursor.listed) {
      if (inUse.size() >= nextSweep) {
        sweep();
      }
      cursor.listed = true;
      inUse.add(cursor);
    }
  }

  private void sweep() {
    inUse.removeIf(ChangeCursor::isAbandoned);
    nextSweep = Math.max(FIRST_SWEEP, 2 * inUse.size());
  }

  public void capture(ManagersImage image) {
    sweep();
    image.cursorCount = 0;
    for (int i = 0; i < inUse.size(); i++) {
      image.addCursor(inUse.get(i), inUse.get(i).tick, inUse.get(i).readsInSteps);
    }
  }

  public void overwrite(ManagersImage image) {
    for (int i = 0; i < inUse.size(); i++) {
      inUse.get(i).tick = inUse.get(i).readsInSteps ? 0 : RemovalLog.EVERYTHING;
    }
    for (int i = 0; i < image.cursorCount; i++) {
      ManagersImage.Cursor captured = image.cursors.get(i);
      ChangeCursor cursor = (ChangeCursor) Objects.requireNonNull(captured.query);
      add(cursor);
      if (captured.inSteps || cursor.readsInSteps) {
        cursor.tick = captured.tick;
        cursor.readsInSteps = true;
      }
    }
  }
}
