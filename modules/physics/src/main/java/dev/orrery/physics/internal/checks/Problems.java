package dev.orrery.physics.internal.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Keeps exceptions until the end of a step, so that one bad body stops no other. */
public final class Problems {
  private static final int MAX_KEPT = 16;

  private record Kept(RuntimeException problem, BooleanSupplier stillHolds) {}

  private final List<Kept> kept = new ArrayList<>();

  public void add(RuntimeException problem) {
    add(problem, () -> true);
  }

  /** Adds a problem that is dropped if it no longer holds when it would be thrown. */
  public void add(RuntimeException problem, BooleanSupplier stillHolds) {
    dropSolved();
    if (kept.size() < MAX_KEPT) {
      kept.add(new Kept(problem, stillHolds));
    }
  }

  /** Throws the first, if there is one, with the others as suppressed exceptions. */
  public void throwAll() {
    dropSolved();
    if (!kept.isEmpty()) {
      RuntimeException first = kept.get(0).problem();
      kept.stream().map(Kept::problem).filter(each -> each != first).forEach(first::addSuppressed);
      kept.clear();
      throw first;
    }
  }

  private void dropSolved() {
    kept.removeIf(each -> !each.stillHolds().getAsBoolean());
  }
}
