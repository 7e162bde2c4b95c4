package dev.orrery.benchmarks.simple;

import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;
import dev.orrery.managers.StoragePolicy;
import java.util.Arrays;
import java.util.Random;

/** Updates eight types, because with one the JIT hides what a shared loop costs. */
public final class SimpleWorkloads {
  private static final int CHURN_ROUNDS = 4;

  private SimpleWorkloads() {}

  public static Workload fresh() {
    return Workload.named("simple-update")
        .subject("orrery", size -> fill(new OrrerySimple(size, StoragePolicy.FREE_LIST), size))
        .subject(
            "orrery-compact", size -> fill(new OrrerySimple(size, StoragePolicy.COMPACT), size))
        .subject("artemis", size -> fill(new ArtemisSimple(size, ArtemisSystems.iterating()), size))
        .subject(
            "artemis-hand", size -> fill(new ArtemisSimple(size, ArtemisSystems.byHand()), size))
        .subject("dominion", size -> fill(new DominionSimple(size), size))
        .target(Target.timesAsFast("orrery", 4, "artemis"))
        .target(Target.timesAsFast("orrery", 1.5, "artemis-hand"))
        .target(Target.timesAsFast("orrery-compact", 4, "artemis"))
        .target(Target.timesAsFast("orrery-compact", 1.5, "artemis-hand"));
  }

  public static Workload churned() {
    return Workload.named("simple-update-churned")
        .subject("orrery", size -> churn(new OrrerySimple(size, StoragePolicy.FREE_LIST), size))
        .subject(
            "orrery-compact", size -> churn(new OrrerySimple(size, StoragePolicy.COMPACT), size))
        .subject(
            "artemis", size -> churn(new ArtemisSimple(size, ArtemisSystems.iterating()), size))
        .subject(
            "artemis-hand", size -> churn(new ArtemisSimple(size, ArtemisSystems.byHand()), size))
        .target(Target.timesAsFast("orrery", 2, "artemis"))
        .target(Target.timesAsFast("orrery-compact", 2, "artemis"));
  }

  private static Population fill(Population population, int size) {
    for (int place = 0; place < size; place++) {
      population.create(place, place % Population.TYPES);
    }
    population.step();
    return population;
  }

  /** Replaces a random half several times, with random types, then deactivates a random half. */
  private static Population churn(Population population, int size) {
    fill(population, size);
    Random random = new Random(2);
    int[] places = Seeds.shuffled(size);
    for (int round = 0; round < CHURN_ROUNDS; round++) {
      Arrays.stream(places, 0, size / 2).forEach(population::destroy);
      population.step();
      for (int i = 0; i < size / 2; i++) {
        population.create(places[i], random.nextInt(Population.TYPES));
      }
      population.step();
      it.unimi.dsi.fastutil.ints.IntArrays.shuffle(places, random);
    }
    Arrays.stream(places, 0, size / 2).forEach(population::deactivate);
    population.step();
    return population;
  }
}
