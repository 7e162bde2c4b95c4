package dev.orrery.snapshot;

import static dev.orrery.snapshot.Games.checksum;
import static dev.orrery.snapshot.Games.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.Component;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefusalTest {
  static final class Solver extends WorldModule {
    boolean busy;

    void eachStep(Runnable action) {
      schedule().add("action", step -> action.run());
    }

    @Override
    protected @Nullable String whyNotRestorable() {
      return busy ? "It has warm contacts." : null;
    }
  }

  static final class Worker extends Component {
    @Nullable Thread thread;
  }

  static final class Sized extends Component {
    final int size;

    Sized(int size) {
      this.size = size;
    }
  }

  static final class Mutable {
    int count;
  }

  static final class Counter {
    final AtomicLong count = new AtomicLong();
  }

  private record Unregistered() {}

  private record Bag(List<String> items) {}

  private final World world =
      Games.world(
          binder -> {
            WorldBinder.on(binder).module(Solver.class);
            WorldBinder.on(binder)
                .resource(Bag.class)
                .initially()
                .toProvider(() -> new Bag(new ArrayList<>()));
            ComponentBinder.on(binder).noUpdate(Worker.class);
            ComponentBinder.on(binder).noUpdate(Sized.class);
          });
  private final Snapshots snapshots = world.module(Snapshots.class);

  @Test
  void moduleThatCannotBeRestoredRefusesCaptureAndSaveButNotAChecksum() {
    long expected = checksum(world);
    world.module(Solver.class).busy = true;

    assertThatThrownBy(snapshots::capture).hasMessageContainingAll("Solver", "warm contacts");
    assertThatThrownBy(() -> save(world)).hasMessageContainingAll("Solver", "warm contacts");
    assertThat(checksum(world)).isEqualTo(expected);
  }

  @Test
  void fieldThatCannotBeSavedIsNamedAndTheSnapshotIsNotHalfRestored() {
    Snapshot snapshot = snapshots.capture();
    world.createObject("").add(Worker.class);

    assertThatThrownBy(() -> snapshots.capture(snapshot)).hasMessageContaining("Worker.thread");
    assertThatThrownBy(() -> snapshots.restore(snapshot))
        .hasMessageContaining("the last capture into it failed");
  }

  @Test
  void resourceThatCannotBeSavedIsToldHowToStayOut() {
    World counting = Games.world(binder -> WorldBinder.on(binder).resource(Counter.class));

    assertThatThrownBy(() -> checksum(counting))
        .hasMessageContainingAll("Counter.count", "notCaptured()");
  }

  @Test
  void componentThatCouldNotBeConstructedAgainIsRefusedAtCapture() {
    world.createObject("").add(new Sized(3));

    assertThatThrownBy(snapshots::capture).hasMessageContainingAll("Sized", "no-argument");
  }

  @Test
  void mutableMessageGetsItsFieldsBack() {
    Mutable message = new Mutable();
    world.createObject("").post(message, 1);
    Snapshot snapshot = snapshots.capture();
    message.count = 5;

    snapshots.restore(snapshot);

    assertThat(message.count).isZero();
  }

  @Test
  void recordResourceThatChangedInsideIsNotSilentlyLeftAsItIs() {
    Snapshot snapshot = snapshots.capture();
    world.resource(Bag.class).items().add("key");

    assertThatThrownBy(() -> snapshots.restore(snapshot))
        .hasMessageContainingAll("Bag", "Nothing was restored");
  }

  @Test
  void saveThatNamesAnUnregisteredMessageLeavesTheOldFileWhole(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("quick.save.json");
    world.module(SavedGames.class).save(file);
    String old = Files.readString(file);
    world.createObject("").post(new Unregistered(), 1);

    assertThatThrownBy(() -> world.module(SavedGames.class).save(file))
        .isInstanceOf(SceneException.class)
        .hasMessageContaining("message(Unregistered.class)");

    assertThat(file).hasContent(old);
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  void captureInsideAnUpdateIsRefused() {
    world.module(Solver.class).eachStep(snapshots::capture);

    assertThatThrownBy(() -> world.update(1)).hasMessageContaining("after update() has returned");
  }

  @Test
  void snapshotOfAnotherWorldIsRefused() {
    Snapshot foreign = Games.world(binder -> {}).module(Snapshots.class).capture();

    assertThatThrownBy(() -> snapshots.restore(foreign)).hasMessageContaining("SavedGames");
  }
}
