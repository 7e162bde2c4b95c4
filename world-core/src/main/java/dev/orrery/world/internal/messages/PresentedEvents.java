package dev.orrery.world.internal.messages;

import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.base.WorldTime;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what a channel has lately given to its presentation readers, so that a replay gives
 * them only what is new. It keeps fingerprints, and so holds on to no event or object.
 *
 * <p>Time is counted in moments: step {@code n} is moment {@code 2n}, and the time between it and
 * the next step, when games apply input, is {@code 2n + 1}.
 */
final class PresentedEvents {
  private static final int MAX_EVENTS = 1 << 16;
  private static final int MAX_STEPS = 1024;

  private record Key(long moment, long fingerprint) implements Comparable<Key> {
    @Override
    public int compareTo(Key other) {
      return moment != other.moment
          ? Long.compare(moment, other.moment)
          : Long.compare(fingerprint, other.fingerprint);
    }
  }

  /** Counts the events of one moment that are alike. */
  private static final class Count {
    int presented;
    int sentSinceRestore;
    long restoreCount;
  }

  private final RunState state;
  private final WorldTime time;
  private final TreeMap<Key, Count> counts = new TreeMap<>();

  /** Up to this moment some events are not remembered, so all count as presented. */
  private long forgottenUpTo = -1;

  PresentedEvents(RunState state, WorldTime time) {
    this.state = state;
    this.time = time;
    state.onReplayEnded(this::forgetAfter);
  }

  /** Notes an event that is being sent, and returns whether presentation readers should get it. */
  boolean add(@Nullable Object event, boolean hasReaders) {
    if (state.restoring) {
      return false;
    }
    boolean inStep = state.isStepping() && state.isSimulating();
    long moment = 2 * time.tick + (inStep ? 0 : 1);
    // A new step has raised furthestTick already, so only the state knows if it is a replay.
    boolean replayed = inStep ? state.isReplaying() : time.tick < state.furthestTick;
    if (!hasReaders || !state.everCaptured || moment <= forgottenUpTo) {
      forgottenUpTo = Math.max(forgottenUpTo, moment);
      return !replayed;
    }
    Count count =
        counts.computeIfAbsent(new Key(moment, Fingerprints.of(event)), unused -> new Count());
    if (count.restoreCount != state.restoreCount) {
      count.restoreCount = state.restoreCount;
      count.sentSinceRestore = 0;
    }
    count.sentSinceRestore++;
    boolean isNew = !replayed || count.sentSinceRestore > count.presented;
    count.presented = Math.max(count.presented, count.sentSinceRestore);
    while (counts.size() > MAX_EVENTS || counts.firstKey().moment() <= moment - 2 * MAX_STEPS) {
      forgottenUpTo = Math.max(forgottenUpTo, counts.pollFirstEntry().getKey().moment());
    }
    return isNew;
  }

  private void forgetAfter(long tick) {
    counts.tailMap(new Key(2 * tick + 1, Long.MIN_VALUE)).clear();
    forgottenUpTo = Math.min(forgottenUpTo, 2 * tick);
  }
}
