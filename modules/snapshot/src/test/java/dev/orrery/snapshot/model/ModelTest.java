package dev.orrery.snapshot.model;

import com.google.inject.Guice;
import dev.orrery.world.WorldFactory;
import org.junit.jupiter.api.Test;

/**
 * Holds worlds to a reference model through random operations, which are also made from inside
 * every kind of callback. The properties {@code model.operations} and {@code model.seed} make it
 * longer or different.
 */
class ModelTest {
  private static final int OPERATIONS_A_WORLD = 1000;

  @Test
  void worldsAgreeWithTheModelWhateverTheirCallbacksDoOrThrow() {
    WorldFactory worlds = Guice.createInjector(new Cast()).getInstance(WorldFactory.class);
    long wanted = Long.getLong("model.operations", 30_000);
    long performed = 0;
    for (long seed = Long.getLong("model.seed", 0); performed < wanted; seed++) {
      try {
        performed += new RandomRun(worlds, seed).perform(OPERATIONS_A_WORLD);
      } catch (RuntimeException | AssertionError failure) {
        throw new AssertionError("To see this again, pass -Dmodel.seed=" + seed, failure);
      }
    }
  }
}
