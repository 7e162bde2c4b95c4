package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.world.Phase;
import dev.orrery.world.UpdateFunction;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalTest {
  private final World world = Worlds.simulation(Worlds::probes);
  private final List<Float> deltas = new ArrayList<>();

  private void run(int steps, float dt) {
    for (int i = 0; i < steps; i++) {
      world.update(dt);
    }
  }

  @ParameterizedTest
  @CsvSource({"0.02, 500", "0.1, 100", "0.004, 2500", "3, 3"})
  void aFunctionAndAPostCarryTheRemainder(double seconds, int times) {
    Worlds.schedule(world, "tick", step -> deltas.add(step.delta())).every(seconds);
    Probe probe = Probe.named(world, "");
    probe.postEvery("own", seconds);
    probe.owner().postEvery("all", seconds);

    run(600, 1 / 60f);

    assertThat(deltas).hasSize(times).containsOnly((float) seconds);
    assertThat(List.of(probe.count("own"), probe.count("all"))).containsOnly(times);
    assertThat(probe.lastDelta).isEqualTo(1 / 60f);
  }

  @Test
  void anIntervalOfOneStepRunsInEveryStep() {
    List<Long> ticks = new ArrayList<>();
    Worlds.schedule(world, "tick", step -> ticks.add(world.clock().tick())).every(0.02);

    run(5000, 0.02f);

    assertThat(ticks).hasSize(5000).doesNotHaveDuplicates();
  }

  @Test
  void repeatsArriveInOrderOfTimeUntilAHandlerCancelsThem() {
    Probe probe = Probe.named(world, "");
    probe.on(
        "a",
        () -> {
          if (probe.count("a") == 3) {
            probe.cancelPost("a");
          }
        });
    probe.postEvery("a", 0.2);
    probe.post("b", 0.5);

    run(2, 1);

    assertThat(probe.calls)
        .filteredOn(call -> call.length() == 1)
        .containsExactly("a", "a", "b", "a");
  }

  @Test
  void aComponentsRepeatsEndWhenItIsDeactivated() {
    Probe probe = Probe.named(world, "");
    probe.postEvery("a", 1);
    run(2, 1);
    probe.setEnabled(false);
    probe.setEnabled(true);
    run(2, 1);

    assertThat(probe.count("a")).isEqualTo(2);
  }

  @Test
  void nothingRepeatsWhilePaused() {
    Worlds.schedule(world, "tick", step -> deltas.add(step.delta())).every(0.5);
    run(1, 1);
    world.setPaused(true);
    run(3, 1);

    assertThat(deltas).hasSize(2);
  }

  @Test
  void repeatsOfAnAsyncFunctionDrawDifferentNumbers() {
    Worlds.schedule(world, "draw", step -> deltas.add(step.random().nextFloat()))
        .in(Phase.ASYNC)
        .every(0.25);

    run(1, 1);

    assertThat(deltas).hasSize(4).doesNotHaveDuplicates();
  }

  @Test
  void aConditionIsAskedBeforeEachRun() {
    Worlds.schedule(world, "tick", step -> deltas.add(step.delta()))
        .every(0.25)
        .runIf(() -> deltas.size() < 3);

    run(2, 1);

    assertThat(deltas).hasSize(3);
  }

  @Test
  void misuseIsNamed() {
    assertThatThrownBy(() -> world.createObject("").postEvery("a", 0))
        .hasMessageContaining("at least 0.0001 seconds, but was 0.0");
    UpdateFunction function =
        Worlds.schedule(world, "tick", step -> {}).runIf(() -> deltas.get(0) > 0);
    assertThatThrownBy(() -> function.every(Double.NaN)).hasMessageContaining("but was NaN");
    assertThatThrownBy(() -> world.update(1))
        .hasMessageContaining("function Script.tick, its condition");
    function.in(Phase.PRESENT).every(1);
    assertThatThrownBy(() -> world.update(1))
        .hasMessageContainingAll("Script.tick", "has an interval, but is in PRESENT");
  }
}
