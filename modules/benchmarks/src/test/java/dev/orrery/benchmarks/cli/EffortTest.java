package dev.orrery.benchmarks.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.benchmarks.Catalog;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffortTest {
  @ParameterizedTest
  @CsvSource({"move, 100000, 10000", "send, 10000, 100000"})
  void onlyTheSizeThatIsJudgedGetsSeveralJvms(String workload, int judged, int other) {
    assertThat(Effort.of(Catalog.find(workload), judged, false).forks()).isEqualTo(4);
    assertThat(Effort.of(Catalog.find(workload), judged, true).forks()).isEqualTo(1);
    assertThat(Effort.of(Catalog.find(workload), other, false).forks()).isEqualTo(1);
  }
}
