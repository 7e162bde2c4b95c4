package dev.orrery.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EasingTest {
  @ParameterizedTest
  @EnumSource
  void goesFromZeroToOneWithoutAJump(Easing easing) {
    assertThat(easing.apply(0)).isZero();
    assertThat(easing.apply(1)).isOne();
    for (int i = 0; i < 10_000; i++) {
      assertThat(easing.apply((i + 1) / 1e4)).isCloseTo(easing.apply(i / 1e4), within(0.003));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "LINEAR, 0.3, 0.3",
    "SINE_OUT, 0.5, 0.70711",
    "QUAD_IN, 0.5, 0.25",
    "CUBIC_OUT, 0.5, 0.875",
    "CUBIC_IN_OUT, 0.75, 0.9375",
    "BACK_OUT, 0.58, 1.1",
    "ELASTIC_OUT, 0.15, 1.35355",
    "BOUNCE_OUT, 0.54545, 0.75",
    "BOUNCE_OUT, 0.72727, 1"
  })
  void hasTheUsualShape(Easing easing, double time, double way) {
    assertThat(easing.apply(time)).isCloseTo(way, within(1e-4));
  }
}
