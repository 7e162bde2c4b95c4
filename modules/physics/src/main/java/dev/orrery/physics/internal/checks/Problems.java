package dev.orrery.physics.internal.checks;

import java.util.ArrayList;
import java.util.List;

/** Keeps exceptions until the work in hand is done, so that one bad body stops no other. */
public final class Problems {
  private static final int MAX_KEPT = 16;

  private final List<RuntimeException> kept = new ArrayList<>();

  public void add(RuntimeException problem) {
    if (kept.size() < MAX_KEPT) {
      kept.add(problem);
    }
  }

  /** Throws the first, if there is one, with the others as suppressed exceptions. */
  public void throwAll() {
    if (!kept.isEmpty()) {
      RuntimeException first = kept.get(0);
      kept.stream().filter(each -> each != first).forEach(first::addSuppressed);
      kept.clear();
      throw first;
    }
  }
}
