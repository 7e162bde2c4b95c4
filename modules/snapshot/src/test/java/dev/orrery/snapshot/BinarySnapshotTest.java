package dev.orrery.snapshot;

import static dev.orrery.snapshot.Games.checksum;
import static dev.orrery.snapshot.Games.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.SceneException;
import dev.orrery.snapshot.arena.Arena;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class BinarySnapshotTest {
  static final class Dot extends Component {
    float x;
    final Vector3f velocity = new Vector3f();
    final List<String> notes = new ArrayList<>(List.of("a"));
  }

  private static World dots(int count, com.google.inject.Module more) {
    World world =
        Games.world(
            binder -> {
              ComponentBinder.on(binder).noUpdate(Dot.class);
              binder.install(more);
            });
    for (int i = 0; i < count; i++) {
      GameObject object = world.createObject("dot");
      object.transform().setPosition(i, 1);
      object.add(Dot.class).x = i;
    }
    world.update(1);
    return world;
  }

  private static byte[] bytesOf(World world) {
    return world.module(Snapshots.class).capture().toBytes();
  }

  @Test
  void keptSnapshotGivesTheChecksumAndBytesOfItsOwnMoment() {
    World world = Arena.worlds(StoragePolicy.COMPACT, 1).create(RunMode.SIMULATION);
    play(world, 1, 15);
    Snapshot kept = world.module(Snapshots.class).capture();
    long checksum = checksum(world);
    byte[] bytes = kept.toBytes();

    play(world, 2, 15);

    assertThat(kept.checksum()).isEqualTo(checksum);
    assertThat(kept.toBytes()).isEqualTo(bytes);
  }

  @Test
  void damagedForeignAndOversizedBytesAreRefusedWithTheWorldUnchanged() {
    byte[] bytes = bytesOf(dots(3, binder -> {}));
    World world = dots(1, binder -> SceneBinder.on(binder).limits(Limits.DEFAULT.withObjects(2)));
    Snapshots snapshots = world.module(Snapshots.class);
    long before = checksum(world);

    assertThatThrownBy(() -> snapshots.restore(bytes))
        .isInstanceOf(SceneException.class)
        .hasMessageContaining("limit of 2");
    assertThatThrownBy(() -> snapshots.restore(Arrays.copyOf(bytes, 40)))
        .hasMessageContaining("cut off");
    assertThatThrownBy(() -> snapshots.restore(bytesOf(Games.world(binder -> {}))))
        .hasMessageContaining("another build");
    assertThat(checksum(world)).isEqualTo(before);
  }

  @Test
  void changedBytesAreRefusedOrGiveAWorldThatRuns() {
    byte[] whole = BinaryFuzzer.sample();
    Random random = new Random(1);
    for (int round = Integer.getInteger("mangled.snapshots", 1500); round > 0; round--) {
      byte[] changed = whole.clone();
      changed[random.nextInt(changed.length)] +=
          (byte) (random.nextBoolean() ? random.nextInt(5) - 2 : random.nextInt());
      BinaryFuzzer.fuzzerTestOneInput(changed);
    }
  }

  @Test
  void captureRestoreAndChecksumAllocateNothingForEachObject() {
    Snapshots snapshots = dots(2000, binder -> {}).module(Snapshots.class);
    Snapshot snapshot = snapshots.capture();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 50; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      snapshots.capture(snapshot);
      snapshots.restore(snapshot);
      snapshots.checksum();
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isLessThan(500);
  }
}
