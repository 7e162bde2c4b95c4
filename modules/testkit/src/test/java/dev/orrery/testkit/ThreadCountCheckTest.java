package dev.orrery.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.ComponentManager;
import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorkerPool;
import dev.orrery.world.World;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThreadCountCheckTest {
  static final class Ant extends Component {
    int food;
  }

  static final class Ants extends ComponentManager<Ant> {
    @Inject WorkerPool pool;
    long cheatFrom = Long.MAX_VALUE;

    Ants() {
      super(Ant.class);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("forage", this::forage).in(Phase.ASYNC).batchSize(8);
    }

    private void forage(UpdateContext step) {
      for (Ant ant : active(step)) {
        ant.food += world().clock().tick() < cheatFrom ? step.random().nextInt(9) : pool.threads();
      }
    }
  }

  private final WorldExtension worlds =
      WorldExtension.of(binder -> ComponentBinder.on(binder).custom(Ant.class, Ants.class));

  @Test
  void aDeterministicScenarioPassesOnEachThreadCountAndItsWorldsAreClosed() {
    Map<Integer, World> runs = new TreeMap<>();
    worlds.assertSameOnAnyThreadCount(
        game -> {
          runs.put(game.injector().getInstance(WorkerPool.class).threads(), game.world());
          forage(game);
        });
    assertThat(runs).containsOnlyKeys(1, 2, 3, 8);
    assertThat(runs.values()).allMatch(World::isClosed);
  }

  @Test
  void aDifferenceIsReportedWithItsStepAndField() {
    Consumer<TestWorld> cheating =
        game -> {
          game.world().module(Ants.class).cheatFrom = 4;
          forage(game);
        };
    assertThatThrownBy(() -> worlds.assertSameOnAnyThreadCount(cheating))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("another on 2", "first in step 4", "Ant.food");
  }

  @Test
  void aScenarioThatNeverStepsProvesNothingAndFails() {
    assertThatThrownBy(() -> worlds.assertSameOnAnyThreadCount(game -> {}))
        .hasMessageContaining("ran no step");
  }

  private static void forage(TestWorld game) {
    IntStream.range(0, 100).forEach(i -> game.spawn(Ant.class));
    game.step(10);
  }
}
