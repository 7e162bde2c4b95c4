package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Replays and saved games rest on these draws, so they may not change with a release or a JDK. */
class RandomTest {

  private final RandomGenerator random = Worlds.simulation().random();

  // The JDK's SplitMix64. Worlds have the seed 0 unless told otherwise.
  private final SplittableRandom reference = new SplittableRandom(0);

  @Test
  void theSourceIsSplitMix64() {
    for (int i = 0; i < 20; i++) {
      assertThat(random.nextLong()).isEqualTo(reference.nextLong());
    }
  }

  @Test
  void narrowerDrawsTakeTheHighBits() {
    for (int i = 0; i < 20; i++) {
      assertThat(random.nextInt()).isEqualTo((int) (reference.nextLong() >>> 32));
      assertThat(random.nextBoolean()).isEqualTo(reference.nextLong() < 0);
      assertThat(random.nextFloat()).isEqualTo((reference.nextLong() >>> 40) / (float) (1 << 24));
      assertThat(random.nextDouble())
          .isEqualTo((reference.nextLong() >>> 11) / (double) (1L << 53));
    }
  }

  @Test
  void aBoundAloneGivesARangeFromZero() {
    List<DoubleSupplier> draws =
        List.of(
            () -> random.nextInt(3),
            () -> (double) random.nextLong(3),
            () -> random.nextFloat(3),
            () -> random.nextDouble(3));
    for (DoubleSupplier draw : draws) {
      assertThat(DoubleStream.generate(draw).limit(100).map(Math::floor))
          .containsOnly(0.0, 1.0, 2.0);
    }
  }

  @Test
  void aRangeMayBeWiderThanTheLargestLong() {
    assertThat(
            LongStream.generate(() -> random.nextLong(Long.MIN_VALUE, Long.MAX_VALUE) >> 62)
                .limit(100))
        .containsOnly(-2L, -1L, 0L, 1L);
  }

  @Test
  void anEmptyOrEndlessRangeIsRefused() {
    List<ThrowingCallable> draws =
        List.of(
            () -> random.nextLong(2, 2),
            () -> random.nextFloat(2, 2),
            () -> random.nextDouble(2, 2),
            () -> random.nextFloat(-Float.MAX_VALUE, Float.MAX_VALUE),
            () -> random.nextDouble(-Double.MAX_VALUE, Double.MAX_VALUE));
    draws.forEach(draw -> assertThatThrownBy(draw).hasMessageContaining("finite and not empty"));
  }

  @Test
  void exponentialAndGaussianDrawsHaveTheirMeanAndDeviation() {
    assertMoments(random::nextExponential, 1, 1);
    assertMoments(random::nextGaussian, 0, 1);
    assertMoments(() -> random.nextGaussian(10, 3), 10, 3);
  }

  @Test
  void aGaussianDrawIsTheBoxMullerTransformOfTwoUniformOnes() {
    RandomGenerator twin = Worlds.simulation().random();
    double radius = Math.sqrt(-2 * StrictMath.log(1 - twin.nextDouble()));
    double normal = radius * StrictMath.cos(2 * Math.PI * twin.nextDouble());
    assertThat(random.nextGaussian(10, 3)).isEqualTo(10 + 3 * normal);
  }

  @Test
  void everyBatchOfEveryFunctionAndStepHasAStreamOfItsOwn() {
    World world = Worlds.simulation(Worlds.threads(1));
    List<Long> draws = new ArrayList<>();
    for (String name : List.of("a", "b")) {
      Worlds.schedule(world, name, step -> draws.add(step.random().nextLong()))
          .in(Phase.ASYNC)
          .over(() -> 3)
          .batchSize(1);
    }
    world.update(1);
    world.update(1);

    assertThat(draws).hasSize(12).doesNotHaveDuplicates();
    assertThat(world.random().nextLong()).as("the world's own").isEqualTo(reference.nextLong());
  }

  private static void assertMoments(DoubleSupplier draw, double mean, double deviation) {
    double[] sample = DoubleStream.generate(draw).limit(4000).toArray();
    double variance =
        DoubleStream.of(sample).map(x -> (x - mean) * (x - mean)).sum() / sample.length;
    assertThat(DoubleStream.of(sample).sum() / sample.length)
        .isCloseTo(mean, within(deviation / 10));
    assertThat(Math.sqrt(variance)).isCloseTo(deviation, within(deviation / 10));
  }

  @Test
  void aRangeScalesAndShiftsTheUnitDraw() {
    RandomGenerator twin = Worlds.simulation().random();
    assertThat(random.nextFloat(2, 6)).isEqualTo(2 + 4 * twin.nextFloat());
    assertThat(random.nextDouble(2, 6)).isEqualTo(2 + 4 * twin.nextDouble());
  }
}
