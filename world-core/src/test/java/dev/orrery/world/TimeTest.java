package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTest {
  private final World world = Worlds.simulation();
  private final List<String> ran = new ArrayList<>();

  @BeforeEach
  void scheduleFunctions() {
    Worlds.schedule(
        world, "always", step -> ran.add("always " + step.delta() + " of " + step.realDelta()));
    Worlds.schedule(world, "simulating", step -> ran.add("simulating")).whenSimulating();
  }

  @Test
  void theClockScalesTimeByItsSpeed() {
    world.clock().setSpeed(0.5f);
    world.update(1);
    world.update(2);
    assertThat(world.clock().tick()).isEqualTo(2);
    assertThat(world.clock().time()).isEqualTo(1.5);
    assertThat(ran).startsWith("always 0.5 of 1.0", "simulating");
  }

  @Test
  void timeStandsStillInTheEditorAndWhilePaused() {
    world.setRunMode(RunMode.EDITOR);
    world.update(1);
    world.setRunMode(RunMode.SIMULATION);
    world.setPaused(true);
    world.submit(() -> ran.add("submitted"));
    world.update(2);
    assertThat(ran).containsExactly("always 0.0 of 1.0", "submitted", "always 0.0 of 2.0");
    assertThat(world.clock().tick()).isZero();
    assertThat(world.clock().time()).isZero();
  }

  @Test
  void aPausedSimulationCanBeSteppedOnce() {
    assertThatThrownBy(world::stepOnce).hasMessageContaining("only a paused simulation");
    world.setPaused(true);
    world.stepOnce();
    world.update(1);
    world.update(1);
    assertThat(ran).containsExactly("always 1.0 of 1.0", "simulating", "always 0.0 of 1.0");
    assertThat(world.isPaused()).isTrue();
  }

  @Test
  void aModeSwitchInsideAStepTakesEffectAsItEnds() {
    Worlds.schedule(world, "quit", step -> world.setRunMode(RunMode.EDITOR)).priority(1);
    world.update(1);
    assertThat(ran).contains("simulating");
    assertThat(world.runMode()).isEqualTo(RunMode.EDITOR);
  }

  @ParameterizedTest
  @ValueSource(floats = {-1, Float.NaN, Float.POSITIVE_INFINITY})
  void anAmountOfTimeIsFiniteAndNotNegative(float bad) {
    List<ThrowingCallable> calls =
        List.of(
            () -> world.update(bad),
            () -> world.present(bad, 0),
            () -> world.clock().setSpeed(bad),
            () -> world.createObject("").post("x", bad),
            () -> new FixedStepLoop(world, 1).advance(bad));
    calls.forEach(
        call ->
            assertThatThrownBy(call)
                .hasMessageContaining("finite and not negative, but was " + bad));
    assertThatThrownBy(() -> world.present(0, bad)).hasMessageContaining("from 0 to 1");
    assertThatThrownBy(() -> new FixedStepLoop(world, bad)).hasMessageContaining("positive step");
    assertThat(ran).isEmpty();
  }

  @Test
  void aFixedStepLoopRunsTheDueStepsUpToItsMaximumAndPresentsOnce() {
    List<Float> alphas = new ArrayList<>();
    Worlds.schedule(world, "draw", step -> alphas.add(step.alpha())).in(Phase.PRESENT);
    FixedStepLoop loop = new FixedStepLoop(world, 0.25f, 5);
    assertThat(loop.advance(3.5 * 0.25)).isEqualTo(3);
    assertThat(loop.advance(2 * 60 * 60)).isEqualTo(5);
    assertThat(loop.advance(0)).isZero();
    assertThat(world.clock().tick()).isEqualTo(8);
    assertThat(alphas).containsExactly(0.5f, 0f, 0f);
  }

  @Test
  void framesAsLongAsTheStepRunOneStepEach() {
    FixedStepLoop loop = new FixedStepLoop(world, 1 / 60f);
    assertThat(IntStream.range(0, 1000).map(frame -> loop.advance(1 / 60.0))).containsOnly(1);
  }

  @Test
  void theSeedDecidesTheRandomSource() {
    WorldFactory worlds = Worlds.factory();
    Function<Long, Long> firstDraw =
        seed -> worlds.builder(RunMode.SIMULATION).seed(seed).create().random().nextLong();
    assertThat(firstDraw.apply(7L))
        .isEqualTo(firstDraw.apply(7L))
        .isNotEqualTo(firstDraw.apply(8L));
  }

  @Test
  void randomDrawsFillTheirRangeAndStayInIt() {
    RandomGenerator random = world.random();
    assertThat(IntStream.range(0, 500).map(i -> random.nextInt(-2, 3)))
        .containsOnly(-2, -1, 0, 1, 2);
    assertThat(IntStream.range(0, 500).map(i -> (int) random.nextFloat(1, 4)))
        .containsOnly(1, 2, 3);
    assertThat(IntStream.range(0, 500).map(i -> (int) random.nextDouble(1, 4)))
        .containsOnly(1, 2, 3);
    assertThatThrownBy(() -> random.nextInt(0)).hasMessageContaining("not empty");
  }

  @Test
  void aWorldSimulatesOnlyInSimulationModeAndUnpaused() {
    assertThat(world.isSimulating()).isTrue();
    assertThat(world.isPaused()).isFalse();
    world.setPaused(true);
    assertThat(world.isSimulating()).isFalse();
    world.setPaused(false);
    world.setRunMode(RunMode.EDITOR);
    assertThat(world.isSimulating()).isFalse();
  }

  @Test
  void resumingForgetsASingleStepThatWasAskedFor() {
    world.setPaused(true);
    world.stepOnce();
    world.setPaused(false);
    world.setPaused(true);
    world.update(1);
    assertThat(world.clock().tick()).isZero();
  }

  @Test
  void aSpeedOfZeroStopsTimeButNotTheTicks() {
    assertThat(world.clock().speed()).isOne();
    world.clock().setSpeed(0);
    world.update(1);
    assertThat(world.clock().speed()).isZero();
    assertThat(world.clock().time()).isZero();
    assertThat(world.clock().tick()).isOne();
  }

  @Test
  void aFixedStepLoopKeepsTheFractionUnlessAWholeStepIsDropped() {
    FixedStepLoop loop = new FixedStepLoop(world, 1, 1);
    assertThat(loop.advance(1.5)).isOne();
    assertThat(loop.alpha()).isEqualTo(0.5f);
    assertThat(loop.advance(1.5)).isOne();
    assertThat(loop.alpha()).isZero();
  }

  @Test
  void aFixedStepLoopNeedsAStepAndACapAboveZero() {
    assertThatThrownBy(() -> new FixedStepLoop(world, 0)).hasMessageContaining("positive step");
    assertThatThrownBy(() -> new FixedStepLoop(world, 1, 0)).hasMessageContaining("and maxSteps");
  }

  @Test
  void aModeSwitchInAStepThatFailedTakesEffectAsTheNextBegins() {
    Update quitAndFail =
        step -> {
          world.setRunMode(RunMode.EDITOR);
          throw new IllegalStateException("broken");
        };
    assertThatThrownBy(() -> Worlds.stepWith(world, Phase.POST_ASYNC, quitAndFail))
        .hasMessageContaining("broken");
    ran.clear();
    world.update(1);
    assertThat(ran).containsExactly("always 0.0 of 1.0");
  }
}
