package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BeforeEachStepTest {
  @Test
  void theActionRunsBeforeEveryStepAndNotInAFrameWithoutOne() {
    WorldFactory worlds = Guice.createInjector(WorldBinder::on).getInstance(WorldFactory.class);
    try (World world = worlds.create(RunMode.SIMULATION)) {
      List<Long> ticks = new ArrayList<>();
      FixedStepLoop loop =
          new FixedStepLoop(world, 1).beforeEachStep(() -> ticks.add(world.clock().tick()));

      loop.advance(3);
      loop.advance(0.5);

      assertThat(ticks).containsExactly(0L, 1L, 2L);
    }
  }
}
