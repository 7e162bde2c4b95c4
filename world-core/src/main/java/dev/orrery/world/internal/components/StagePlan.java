package dev.orrery.world.internal.components;

import dev.orrery.world.spi.Callback;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The stages at which a component class or its manager overrides a callback. The others are
 * skipped.
 */
public final class StagePlan {
  // By level.
  private final @Nullable Stage[] nextToEnter = new Stage[Stage.STARTED.level + 1];
  private final @Nullable Stage[] nextToLeave = new Stage[Stage.STARTED.level + 1];

  /** Has the bit of each level whose stage has an opening callback. */
  final int openingLevels;

  private final boolean hasClosingCallbacks;

  StagePlan(Predicate<Callback> managerOverrides, Predicate<Callback> componentOverrides) {
    int levels = 0;
    int below = 0;
    for (Stage stage : Stage.values()) {
      Predicate<Callback> overrides =
          stage.receiver == Stage.Receiver.MANAGER ? managerOverrides : componentOverrides;
      if (overrides.test(stage.opening)) {
        Arrays.fill(nextToEnter, below, stage.level, stage);
        below = stage.level;
        levels |= 1 << stage.level;
      }
      nextToLeave[stage.level] =
          overrides.test(stage.closing) ? stage : nextToLeave[stage.level - 1];
    }
    openingLevels = levels;
    hasClosingCallbacks = nextToLeave[Stage.STARTED.level] != null;
  }

  /** The first stage above a level that has an opening callback. */
  @Nullable Stage nextToEnter(int level) {
    return nextToEnter[level];
  }

  /** The last stage at or below a level that has a closing callback. */
  @Nullable Stage nextToLeave(int level) {
    return nextToLeave[level];
  }

  public boolean hasOpeningCallbacks() {
    return nextToEnter(0) != null;
  }

  public boolean hasClosingCallbacks() {
    return hasClosingCallbacks;
  }
}
