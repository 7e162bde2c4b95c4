package dev.orrery.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Captures and restores skip the blocks that have not changed, and must miss no change. */
class ReusedSnapshotTest {
  private static final int OBJECTS = 2500;

  static final class Loose extends Component {}

  static final class Packed extends Component {}

  private final World world =
      Games.world(
          binder -> {
            ComponentBinder.on(binder).noUpdate(Loose.class);
            ComponentBinder.on(binder).noUpdate(Packed.class).storage(StoragePolicy.COMPACT);
          });
  private final Snapshots snapshots = world.module(Snapshots.class);
  private final long[] ids = IntStream.range(0, OBJECTS).mapToLong(i -> spawn(world)).toArray();

  private static long spawn(World world) {
    GameObject object = world.createObject("");
    object.add(Loose.class);
    object.add(Packed.class);
    return object.id();
  }

  /** Leaves out the managers' capacities, which a restore does not shrink. */
  private String saved() {
    return Games.save(world).replaceAll("\"capacity\": \\d+", "");
  }

  static Stream<Named<Consumer<GameObject>>> changes() {
    return Stream.of(
        Named.of("disable a component", object -> object.require(Loose.class).setEnabled(false)),
        Named.of("disable the object", object -> object.setEnabled(false)),
        Named.of("destroy the first component", object -> object.require(Loose.class).destroy()),
        Named.of("destroy the last component", object -> object.require(Packed.class).destroy()),
        Named.of("add a component", object -> object.add(Loose.class)),
        Named.of("destroy the object", GameObject::destroy),
        Named.of(
            "fill more blocks",
            object -> IntStream.range(0, OBJECTS).forEach(i -> spawn(object.world()))));
  }

  @ParameterizedTest
  @MethodSource("changes")
  void aChangeInOneBlockIsRestoredAndCaptured(Consumer<GameObject> change) {
    world.update(1);
    Snapshot reused = snapshots.capture();
    String before = saved();

    change.accept(world.require(ids[1500]));
    world.update(1);
    snapshots.restore(reused);

    assertThat(saved()).isEqualTo(before);

    snapshots.capture(reused);
    change.accept(world.require(ids[1500]));
    snapshots.capture(reused);

    assertThat(reused.toBytes()).isEqualTo(snapshots.capture().toBytes());
  }

  @Test
  void theEnabledFlagOfAComponentThatIsNotRunningIsRestored() {
    GameObject object = world.require(ids[1500]);
    object.setEnabled(false);
    world.update(1);
    Snapshot snapshot = snapshots.capture();

    object.require(Loose.class).setEnabled(false);
    snapshots.restore(snapshot);

    assertThat(object.require(Loose.class).isEnabled()).isTrue();
  }

  @Test
  void anOlderSnapshotKeepsAComponentThatWasRevivedTwiceAndMoved() {
    world.update(1);
    long last = ids[OBJECTS - 1];
    Snapshot oldest = snapshots.capture();
    world.require(last).destroy();
    snapshots.restore(oldest);
    Snapshot newer = snapshots.capture();
    world.require(last).destroy();
    snapshots.restore(newer);
    GameObject object = world.require(last);
    Packed third = object.require(Packed.class);
    world.require(ids[0]).destroy();
    world.update(1);

    snapshots.restore(oldest);

    assertThat(world.require(last)).isSameAs(object);
    assertThat(object.require(Packed.class)).isSameAs(third);

    third.destroy();

    assertThat(third.owner()).isSameAs(object);
  }

  @Test
  void everyNaNInATransformGivesTheSameChecksum() {
    List<Long> checksums =
        IntStream.of(0x7FC00000, 0xFFC00001, 0x7F800000)
            .mapToObj(
                bits -> {
                  world.require(ids[0]).transform().setPosition(1, Float.intBitsToFloat(bits));
                  return snapshots.checksum();
                })
            .toList();

    assertThat(checksums.get(0)).isEqualTo(checksums.get(1)).isNotEqualTo(checksums.get(2));
  }
}
