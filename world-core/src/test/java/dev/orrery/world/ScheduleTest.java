package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScheduleTest {
  interface Weather {}

  static final class Rain extends WorldModule implements Weather {
    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("fall", step -> {});
    }
  }

  static final class Confused extends WorldModule {
    @Override
    protected void initialize(Schedule schedule) {
      UpdateFunction hen = schedule.add("hen", step -> {});
      hen.after(schedule.add("egg", step -> {}).after(hen));
      schedule.add("shelter", step -> {}).after(Weather.class);
      schedule.add("late", step -> {}).in(Phase.POST_ASYNC).before(hen);
    }
  }

  private final World world = Worlds.simulation();
  private final List<String> ran = new ArrayList<>();

  private UpdateFunction add(String name) {
    return Worlds.schedule(world, name, step -> ran.add(name));
  }

  private List<String> step() {
    ran.clear();
    world.update(1);
    return ran;
  }

  @Test
  void aStepRunsSubmittedWorkAndThenItsPhases() {
    add("a").in(Phase.PRESENT);
    add("b").in(Phase.POST_TRANSFORM).priority(9);
    add("c").in(Phase.POST_ASYNC);
    add("d").in(Phase.ASYNC);
    add("e");
    world.submit(() -> ran.add("submitted at tick " + world.clock().tick()));
    assertThat(step()).containsExactly("submitted at tick 0", "e", "d", "c", "b");
    world.present(1, 0);
    assertThat(ran).endsWith("b", "a");
  }

  @Test
  void constraintsDecideBeforePriorityAndPriorityBeforeName() {
    add("c");
    UpdateFunction b = add("b");
    add("z").priority(1);
    add("a").priority(9).after(b);
    add("y").priority(-9).before(b);
    assertThat(step()).containsExactly("z", "c", "y", "b", "a");
  }

  @Test
  void aFunctionCanFollowAModuleByItsInterface() {
    World wet = Worlds.simulation(Worlds.module(Rain.class));
    Worlds.schedule(wet, "after", step -> {}).priority(9).after(Weather.class);
    Worlds.schedule(wet, "before", step -> {}).priority(-9).beforeIfPresent(Weather.class);
    wet.update(1);
    assertThat(wet.updateFunctions())
        .extracting(UpdateFunction::name)
        .containsExactly("Script.before", "Rain.fall", "Script.after");
  }

  @Test
  void anOptionalConstraintOnAMissingModuleIsIgnored() {
    add("a").afterIfPresent(Weather.class).beforeIfPresent(Rain.class);
    assertThat(step()).containsExactly("a");
  }

  @Test
  void everyOrderingProblemIsReportedAtOnceWithItsSourceLine() {
    WorldFactory worlds = Worlds.factory(binder -> WorldBinder.on(binder).module(Confused.class));
    assertThatThrownBy(() -> worlds.create(RunMode.EDITOR))
        .isInstanceOf(WiringException.class)
        .hasMessageContainingAll(
            "3 problems",
            "in a cycle",
            "Confused.hen",
            "Confused.egg",
            "no such module is bound",
            "afterIfPresent",
            "Move one to another phase",
            "(ScheduleTest.java:");
  }

  @Test
  void anAddedFunctionWaitsForTheNextStepButARemovedOneStopsAtOnce() {
    add("10").priority(10);
    UpdateFunction one = add("1").priority(1);
    Worlds.schedule(
            world,
            "5",
            step -> {
              ran.add("5");
              if (one.isEnabled()) {
                add("7").priority(7);
                one.remove();
              }
            })
        .priority(5);
    assertThat(step()).containsExactly("10", "5");
    assertThat(step()).containsExactly("10", "7", "5");
  }

  @Test
  void switchingAFunctionTakesEffectFromTheNextStep() {
    UpdateFunction blink = add("blink");
    Worlds.schedule(world, "switch", step -> blink.setEnabled(!blink.isEnabled())).priority(1);
    assertThat(step()).containsExactly("blink");
    assertThat(step()).isEmpty();
    assertThat(step()).containsExactly("blink");
  }

  @Test
  void misusedFunctionsSayWhatToDo() {
    UpdateFunction a = add("a");
    UpdateFunction alien = Worlds.schedule(Worlds.simulation(), "alien", step -> {});
    assertThatThrownBy(() -> add("a")).hasMessageContaining("already has an update function \"a\"");
    assertThatThrownBy(() -> a.batchSize(0)).hasMessageContainingAll("Script.a", "at least 1");
    assertThatThrownBy(() -> a.after(alien)).hasMessageContaining("of another world");
    a.remove();
    assertThatThrownBy(() -> a.setEnabled(true)).hasMessageContaining("it was removed");
  }

  @Test
  void aMillionDeferredActionsRunInRequestOrder() {
    int[] requested = {0};
    IntStream.Builder order = IntStream.builder();
    Worlds.stepWith(
        world,
        Phase.PRE_ASYNC,
        step -> {
          while (requested[0] < 1000) {
            deferChain(step, requested, order);
          }
        });
    assertThat(Arrays.mismatch(order.build().toArray(), IntStream.range(0, 1_000_000).toArray()))
        .isEqualTo(-1);
  }

  private static void deferChain(UpdateContext step, int[] requested, IntConsumer order) {
    int number = requested[0]++;
    step.defer(
        () -> {
          order.accept(number);
          if (requested[0] < 1_000_000) {
            deferChain(step, requested, order);
          }
        });
  }

  @Test
  void endlessDeferringGetsAnError() {
    assertThatThrownBy(
            () ->
                Worlds.stepWith(
                    world,
                    Phase.PRE_ASYNC,
                    step ->
                        new Runnable() {
                          @Override
                          public void run() {
                            step.defer(this);
                          }
                        }.run()))
        .hasMessageContainingAll("Endless deferring", "give the chain an end");
  }

  @Test
  void presentingMayNotChangeTheSimulation() {
    GameObject object = world.createObject("object");
    List<ThrowingCallable> changes =
        List.of(
            () -> world.createObject(""),
            object::destroy,
            () -> object.post("x"),
            () -> object.transform().translate(1, 0),
            () -> world.random().nextInt());
    Worlds.schedule(
            world,
            "draw",
            step -> {
              changes.forEach(
                  change ->
                      assertThatThrownBy(change).hasMessageContaining("PRESENT phase is running"));
              ran.add(
                  step.delta()
                      + " "
                      + step.realDelta()
                      + " "
                      + step.alpha()
                      + " "
                      + step.random().nextInt(1));
            })
        .in(Phase.PRESENT);
    world.update(1);
    world.present(0.5f, 0.25f);
    assertThat(ran).containsExactly("0.0 0.5 0.25 0");
    assertThat(world.random().nextLong()).isEqualTo(Worlds.simulation().random().nextLong());
  }

  @ParameterizedTest
  @EnumSource(names = {"ASYNC", "PRESENT"})
  void settingsOfTheWorldAndItsFunctionsCannotChangeInAReadingPhase(Phase phase) {
    UpdateFunction function = add("a");
    GameObject object = world.createObject("object");
    List<ThrowingCallable> changes =
        List.of(
            () -> function.in(Phase.POST_ASYNC),
            function::whenSimulating,
            () -> function.priority(1),
            () -> function.batchSize(1),
            () -> function.over(() -> 1),
            () -> function.after(Rain.class),
            () -> function.setEnabled(false),
            function::remove,
            () -> add("b"),
            () -> world.clock().setSpeed(2),
            world::stepOnce,
            world::trackMoves,
            world::clear,
            () -> object.cancelPost("x"),
            () -> object.setName("x"),
            () -> object.transform().setInterpolated(true));

    assertThat(Worlds.thrownIn(world, phase, changes))
        .hasSameSizeAs(changes)
        .allSatisfy(thrown -> assertThat(thrown).hasMessageContaining(phase + " phase is running"));
    assertThat(add("b").name()).as("the name is still free").isEqualTo("Script.b");
  }

  @Test
  void presentingMayNotDeferWork() {
    Worlds.schedule(world, "draw", frame -> frame.defer(() -> {})).in(Phase.PRESENT);
    world.update(1);
    assertThatThrownBy(() -> world.present(1, 1)).hasMessageContaining("Cannot defer work");
  }

  @Test
  void deferredWorkRunsBeforeTheNextFunction() {
    Worlds.schedule(
        world,
        "a",
        step -> {
          step.defer(() -> ran.add("deferred"));
          ran.add("a");
        });
    add("b");
    assertThat(step()).containsExactly("a", "deferred", "b");
  }

  @Test
  void deferredWorkThatThrowsEndsTheStepAndTheRestOpensTheNext() {
    add("late").in(Phase.POST_ASYNC);
    add("early").priority(1);
    Update defers =
        step -> {
          step.defer(
              () -> {
                throw new IllegalStateException("broken");
              });
          step.defer(() -> ran.add("rest"));
        };
    assertThatThrownBy(() -> Worlds.stepWith(world, Phase.PRE_ASYNC, defers))
        .hasMessageContainingAll("deferred work", "broken");
    assertThat(ran).containsExactly("early");
    assertThat(step()).containsExactly("rest", "early", "late");
  }

  @Test
  void workSubmittedBySubmittedWorkWaitsForTheNextStep() {
    world.submit(() -> world.submit(() -> ran.add("second")));
    assertThat(step()).isEmpty();
    assertThat(step()).containsExactly("second");
  }

  @Test
  void aRemovedFunctionFreesItsNameAndItsFollowers() {
    UpdateFunction first = add("z");
    add("a").after(first);
    assertThat(step()).containsExactly("z", "a");
    first.remove();
    add("z");
    first.remove();

    assertThat(first.isEnabled()).isFalse();
    assertThat(step()).containsExactly("a", "z");
    assertThat(world.updateFunctions()).hasSize(2);
  }

  @Test
  void aConstraintThatThePhasesAlreadyMeetIsAccepted() {
    UpdateFunction early = add("early");
    add("late").in(Phase.POST_ASYNC).after(early);
    early.before(add("later").in(Phase.POST_TRANSFORM));
    assertThat(step()).containsExactly("early", "late", "later");
  }

  @Test
  void aFunctionCanPrecedeAModuleAndFollowOneThatMayBeMissing() {
    World wet = Worlds.simulation(Worlds.module(Rain.class));
    Worlds.schedule(wet, "after", step -> {}).afterIfPresent(Rain.class).priority(9);
    Worlds.schedule(wet, "before", step -> {}).before(Rain.class).priority(-9);
    wet.update(1);
    assertThat(wet.updateFunctions())
        .extracting(UpdateFunction::name)
        .containsExactly("Script.before", "Rain.fall", "Script.after");
  }

  @Test
  void anOrderThatBreaksWhileRunningIsReportedOnceAndTheOldOneGoesOn() {
    UpdateFunction a = add("a");
    world.update(1);
    a.before(Rain.class);

    assertThatThrownBy(() -> world.update(1))
        .hasMessageContainingAll(
            "has 1 problem:\n  1. Script.a", "must run before", "beforeIfPresent");
    assertThat(step()).containsExactly("a");
  }
}
