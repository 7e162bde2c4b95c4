package dev.orrery.managers.internal.tables;

/** A component type of either kind, as a query for changes sees it. */
public interface ChangeSource {
  /** Starts stamping changes; until a query asks, that costs nothing. */
  void watch();

  /** Starts logging removals. */
  RemovalLog removals();

  /** Whether the object has this type, and may have gained (or else changed) it since the tick. */
  boolean touchedSince(long id, boolean added, long tick);
}
