package dev.orrery.testkit;

import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.orrery.snapshot.Desync;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.WorkerPool;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs a scenario on several numbers of threads, and compares each run with the first. */
final class ThreadCountCheck {
  private static final List<Integer> MORE_THREADS = List.of(2, 3, 8);

  private ThreadCountCheck() {}

  static void run(WorldSetup setup, Consumer<TestWorld> scenario) {
    try (Run reference = new Run(setup, 1)) {
      reference.play(scenario);
      if (reference.checksums.size() == 1) {
        throw new AssertionError(
            "The scenario ran no step, so there is nothing to compare. Step the TestWorld that it"
                + " is given.");
      }
      for (int threads : MORE_THREADS) {
        try (Run run = new Run(setup, threads)) {
          run.play(scenario);
          if (!run.checksums.equals(reference.checksums)) {
            throw new AssertionError(
                "The scenario gives one result on 1 thread (here) and another on %d (there), %s"
                    .formatted(threads, reference.difference(run)));
          }
        }
      }
    }
  }

  private static final class Run implements AutoCloseable {
    /** One for each step, and one for the end. */
    final List<Long> checksums = new ArrayList<>();

    private final TestWorld game;

    Run(WorldSetup setup, int threads) {
      Module extra = binder -> binder.bind(WorkerPool.class).toInstance(new WorkerPool(threads));
      Module all =
          Modules.override(new SnapshotModule(), Modules.combine(setup.modules())).with(extra);
      game =
          new TestWorld(
              new WorldSetup(
                  List.of(all), setup.mocked(), setup.mode(), setup.delta(), setup.arguments()),
              this::note);
    }

    void play(Consumer<TestWorld> scenario) {
      scenario.accept(game);
      note();
    }

    String difference(Run other) {
      int steps = Math.min(checksums.size(), other.checksums.size()) - 1;
      int same = 0;
      while (same < steps && checksums.get(same).equals(other.checksums.get(same))) {
        same++;
      }
      String when = same < steps ? "first in step " + (same + 1) : "after step " + steps;
      Desync desync = game.world().module(Snapshots.class).firstDifference(other.game.world());
      return when
          + ". At the end, "
          + (desync == null ? "the worlds are alike again" : desync)
          + ". Look for a static, or for an ASYNC batch that reads what another writes.";
    }

    private void note() {
      checksums.add(game.world().module(Snapshots.class).checksum());
    }

    @Override
    public void close() {
      game.close();
    }
  }
}
