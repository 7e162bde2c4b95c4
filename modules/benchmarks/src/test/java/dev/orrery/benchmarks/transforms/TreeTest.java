package dev.orrery.benchmarks.transforms;

import static dev.orrery.benchmarks.Observations.SIZE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.benchmarks.Observations;
import org.junit.jupiter.api.Test;

class TreeTest {
  @Test
  void onePercentOfTheLeavesMove() {
    assertThat(Tree.onePercentOfLeaves(111_110)).hasSize(1000).startsWith(11_200);
  }

  @Test
  void movingFewLeavesAgreesWithRecomputingTheWholeTree() {
    int[] moved = Tree.onePercentOfLeaves(SIZE);

    Observations.assertAgree(
        "orrery-1-percent",
        Observations.after(3, new OrreryTree(SIZE, moved)),
        Observations.after(3, new LibgdxTree(SIZE, moved)));
  }
}
