package dev.orrery.benchmarks.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.orrery.benchmarks.Observations;
import dev.orrery.benchmarks.workload.Subject;
import dev.orrery.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** No two engines move a pile alike, so this compares its height in place of each body. */
class PileTest {
  private static final int SIZE = 240;

  @Test
  void theLevelHasTenThousandTiles() {
    assertThat(Pile.tiles()).hasSize(10_000).doesNotHaveDuplicates();
  }

  @Test
  void everySubjectEndsWithAPileOfTheSameHeight() {
    for (Workload.Entry entry : PhysicsWorkload.create().entries()) {
      double[] heights = Observations.after(2, entry.factory().apply(SIZE));
      assertThat(heights).as(entry.name()).hasSize(SIZE);
      assertThat(heights[0]).as(entry.name()).isGreaterThan(0.45);
      assertThat(Arrays.stream(heights).sum() / SIZE)
          .as(entry.name())
          .isCloseTo(1.45, withinPercentage(8));
    }
  }

  @Test
  void aRollbackMovesTheBodies() {
    try (Subject subject = new OrreryPile.Rollback(SIZE)) {
      double[] before = heights(subject);
      subject.step();
      assertThat(heights(subject)).isNotEqualTo(before);
      subject.step();
      assertThat(heights(subject)).isEqualTo(before);
    }
  }

  private static double[] heights(Subject subject) {
    DoubleStream.Builder values = DoubleStream.builder();
    subject.observe(values);
    return values.build().toArray();
  }
}
