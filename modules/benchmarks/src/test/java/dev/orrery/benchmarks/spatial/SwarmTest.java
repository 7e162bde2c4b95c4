package dev.orrery.benchmarks.spatial;

import static dev.orrery.benchmarks.Observations.SIZE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.benchmarks.Observations;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwarmTest {
  @ParameterizedTest
  @ValueSource(ints = {SIZE, 10 * SIZE})
  void aQueryAmongStillObjectsFindsAboutTenAtAnySize(int size) {
    double[] hits = Observations.after(1, new OrrerySpatial(new Swarm(size, 0)));

    assertThat(hits).isEqualTo(Observations.after(1, new BruteForce(new Swarm(size, 0))));
    assertThat(hits[0] / Swarm.QUERIES).isBetween(10.0, 12.5);
  }
}
