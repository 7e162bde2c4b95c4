package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DelayedDestructionTest {
  private final World world = Worlds.simulation(Worlds::probes);

  @ParameterizedTest
  @EnumSource(value = Phase.class, mode = EnumSource.Mode.EXCLUDE, names = "PRESENT")
  void anObjectDestroyedLaterLivesUntilTheStepEnds(Phase phase) {
    GameObject shot = world.createObject("shot");
    List<Boolean> alive = new ArrayList<>();
    Worlds.schedule(world, "last", step -> alive.add(shot.isAlive()))
        .in(Phase.POST_TRANSFORM)
        .priority(-1);

    Worlds.stepWith(
        world,
        phase,
        step -> {
          shot.destroyLater();
          shot.destroyLater();
        });

    assertThat(alive).containsExactly(true);
    assertThat(shot.isAlive()).isFalse();
    shot.destroyLater();
  }

  @Test
  void whatClosingAndOpeningCallbacksAskForHappensInTheSameStep() {
    Probe second =
        Probe.named(world, "second")
            .on(
                "stopped",
                () -> {
                  Probe spark = Probe.named(world, "spark");
                  spark.on("started", spark.owner()::destroyLater);
                });
    Probe first = Probe.named(world, "first").on("stopped", second.owner()::destroyLater);
    first.owner().destroyLater();

    assertThat(Worlds.step(world))
        .containsSubsequence(
            "first update", "first stopped", "second stopped", "spark started", "spark stopped");
    assertThat(world.objectCount()).isZero();
  }

  @Test
  void aDelayCountsSimulatedTimeWhetherTheObjectIsActiveOrNot() {
    GameObject wreck = world.createObject("wreck");
    wreck.setEnabled(false);
    wreck.destroyAfter(2);
    world.update(1);
    world.setPaused(true);
    world.update(5);
    assertThat(wreck.isAlive()).isTrue();

    world.setPaused(false);
    world.update(1);

    assertThat(wreck.isAlive()).isFalse();
  }
}
