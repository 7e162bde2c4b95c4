package dev.orrery.editor.document;

import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The recent steps of a running world, one snapshot each, to go back and forth among. */
final class Timeline {
  private static final int MAX_STEPS = 1800;
  private static final int STEPS_BETWEEN_TRIES = 60;

  /** Steps times objects. It bounds the memory, so a larger world has a shorter past. */
  private static final int MAX_OBJECT_STEPS = 600_000;

  private final World world;
  private final Snapshots snapshots;
  private final List<Snapshot> steps = new ArrayList<>();
  private long first;
  private long current;
  private @Nullable String refusal;

  Timeline(World world, long step) {
    first = step;
    current = step - 1;
    this.world = world;
    snapshots = world.module(Snapshots.class);
    record();
  }

  long first() {
    return first;
  }

  long current() {
    return current;
  }

  long last() {
    return refusal == null ? first + steps.size() - 1 : current;
  }

  @Nullable String refusal() {
    return refusal;
  }

  /** Notes the step that has just run, in place of any that came after the one before. */
  void record() {
    current++;
    // A refusal may pass, as when a module has closed its connection.
    if (refusal == null || current % STEPS_BETWEEN_TRIES == 0) {
      try {
        first = steps.isEmpty() ? current : first;
        steps.subList((int) (current - first), steps.size()).clear();
        steps.add(capture());
        refusal = null;
        return;
      } catch (RuntimeException refused) {
        refusal = String.valueOf(refused.getMessage());
        steps.clear();
      }
    }
    first = current;
  }

  private Snapshot capture() {
    int capacity =
        Math.max(2, Math.min(MAX_STEPS, MAX_OBJECT_STEPS / Math.max(1, world.objectCount())));
    Snapshot spare = null;
    while (steps.size() >= capacity) {
      spare = steps.remove(0);
      first++;
    }
    if (spare == null) {
      return snapshots.capture();
    }
    snapshots.capture(spare);
    return spare;
  }

  void checkReachable(long step) {
    if (refusal != null) {
      throw new IllegalStateException(refusal);
    }
    if (step < first || step > last()) {
      throw new IllegalArgumentException(
          "Step %s is not on the timeline. Choose one from %s to %s."
              .formatted(step, first, last()));
    }
  }

  void seek(long step) {
    current = step;
    snapshots.restore(steps.get((int) (step - first)));
    // What follows is played afresh, with new input, so its sounds should be heard.
    snapshots.endReplay();
  }
}
