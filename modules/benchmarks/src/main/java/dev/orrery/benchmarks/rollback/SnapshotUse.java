package dev.orrery.benchmarks.rollback;

import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.scene.file.Source;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.world.World;
import java.io.ByteArrayOutputStream;
import java.util.function.DoubleConsumer;
import java.util.function.ToLongBiFunction;

/** Changes one object of a {@link ClassWorld}, and then does one thing with its state. */
final class SnapshotUse extends WorldSubject {
  private final ClassWorld objects;
  private final ToLongBiFunction<World, ClassWorld> use;

  /** Keeps the JIT from dropping the work. */
  long result;

  private SnapshotUse(int size, ToLongBiFunction<World, ClassWorld> use) {
    super(ClassWorld.BINDINGS);
    this.objects = new ClassWorld(world, size);
    this.use = use;
  }

  static SnapshotUse capture(int size) {
    return new SnapshotUse(
        size,
        (world, objects) -> {
          objects.snapshots.capture(objects.snapshot);
          return objects.snapshot.tick();
        });
  }

  static SnapshotUse checksum(int size) {
    return new SnapshotUse(size, (world, objects) -> objects.snapshots.checksum());
  }

  static SnapshotUse throughBytes(int size) {
    return new SnapshotUse(
        size,
        (world, objects) -> {
          objects.snapshots.capture(objects.snapshot);
          byte[] bytes = objects.snapshot.toBytes();
          objects.snapshots.restore(bytes);
          return bytes.length;
        });
  }

  static SnapshotUse throughJson(int size) {
    return new SnapshotUse(
        size,
        (world, objects) -> {
          ByteArrayOutputStream file = new ByteArrayOutputStream();
          world.module(SavedGames.class).save(file);
          world.module(SavedGames.class).load(Source.of("game", file.toByteArray()));
          return file.size();
        });
  }

  @Override
  public void step() {
    objects.moveFirst();
    result += use.applyAsLong(world, objects);
  }

  @Override
  public void observe(DoubleConsumer values) {
    objects.state(values);
  }
}
