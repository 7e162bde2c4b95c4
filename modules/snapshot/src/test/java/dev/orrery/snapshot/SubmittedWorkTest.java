package dev.orrery.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A pause menu runs inside a step, and seldom owns the loop, so it saves through submit. */
class SubmittedWorkTest {
  static final class Walker extends Component implements Updatable {
    transient Runnable inUpdate = () -> {};

    @Override
    public void update(float dt) {
      owner().transform().translate(world().random().nextFloat(), 0);
      inUpdate.run();
    }
  }

  private final WorldFactory worlds =
      Guice.createInjector(
              new SnapshotModule(),
              binder -> ComponentBinder.on(binder).simple(Walker.class, UpdateType.ALWAYS))
          .getInstance(WorldFactory.class);
  private final World world = worlds.create(RunMode.SIMULATION);
  private final SavedGames games = world.module(SavedGames.class);
  private final Snapshots snapshots = world.module(Snapshots.class);
  private final Walker walker = world.createObject("walker").add(Walker.class);

  @TempDir Path folder;

  @Test
  void submittedWorkSavesAndLoadsTheStateBetweenTwoSteps() {
    Path file = folder.resolve("menu.save.json");
    world.update(1);
    world.submit(() -> games.save(file));
    world.update(1);

    World resumed = worlds.create(RunMode.SIMULATION);
    resumed.createObject("title screen");
    resumed.submit(() -> resumed.module(SavedGames.class).load(file));
    resumed.update(1);

    assertThat(resumed.clock().tick()).isEqualTo(2);
    assertThat(snapshots.firstDifference(resumed)).isNull();
  }

  @Test
  void submittedWorkRollsBackAndTheStepRepeatsExactly() {
    world.update(1);
    Snapshot first = snapshots.capture();
    world.update(1);
    long second = snapshots.checksum();
    world.update(1);

    world.submit(() -> snapshots.restore(first));
    world.update(1);

    assertThat(snapshots.checksum()).isEqualTo(second);
  }

  @Test
  void savingInsideAStepIsRefusedAndPointsToSubmit() {
    walker.inUpdate = snapshots::capture;
    world.submit(snapshots::capture);

    assertThatThrownBy(() -> world.update(1))
        .hasMessageContainingAll("Walker", "cannot nest", "world.submit(");
  }

  @Test
  void theUpdateKeepsTheWorldToItselfAfterASubmittedCapture() {
    world.submit(
        () -> {
          snapshots.capture();
          snapshots.checksum();
          assertThatThrownBy(() -> world.update(1)).hasMessageContaining("cannot nest");
          assertThatThrownBy(
                  CompletableFuture.runAsync(snapshots::capture, task -> new Thread(task).start())
                      ::join)
              .hasMessageContaining("is updating it");
        });
    world.update(1);

    assertThat(world.clock().tick()).isOne();
  }

  @Test
  void aSubmittedLoadThatFailsLeavesTheWorldRunning() {
    world.submit(() -> games.load(folder.resolve("missing.save.json")));
    assertThatThrownBy(() -> world.update(1)).hasCauseInstanceOf(SceneException.class);

    world.update(1);

    assertThat(walker.owner().transform().x()).isPositive();
  }
}
