package dev.orrery.world.internal.transforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class HalfAngleTest {
  @Test
  void smallAndLargeAnglesAreWithinOneUlpOfStrictMath() {
    for (int i = -4000; i <= 4000; i++) {
      float angle = i / 4001f;
      float sine = (float) StrictMath.sin(angle / 2.0);
      float cosine = (float) StrictMath.cos(angle / 2.0);
      assertThat(HalfAngle.sine(angle)).isCloseTo(sine, within(Math.ulp(sine)));
      assertThat(HalfAngle.cosine(angle)).isCloseTo(cosine, within(Math.ulp(cosine)));
    }
  }
}
