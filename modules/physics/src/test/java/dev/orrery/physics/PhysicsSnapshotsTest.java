package dev.orrery.physics;

import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.floor;
import static dev.orrery.physics.Yard.physics;
import static dev.orrery.physics.Yard.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.testkit.MessageRecorder;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PhysicsSnapshotsTest {
  @RegisterExtension
  static final WorldExtension WORLDS = WorldExtension.of(new PhysicsModule(), new SnapshotModule());

  @Test
  void aHailOfBulletsGivesTheSameWorldInEveryRun() {
    WORLDS.assertSameOnAnyThreadCount(
        game -> {
          hail(game);
          game.step(40);
        });
  }

  @Test
  void snapshotsAreRefusedOnlyWhileThereAreRigidBodies(TestWorld game, World world) {
    Snapshots snapshots = world.module(Snapshots.class);
    floor(game);
    game.step();
    Snapshot walls = snapshots.capture();
    crate(game, 0, 3);
    game.step();
    assertThatThrownBy(snapshots::capture).hasMessageContaining("setInexactRestore(true)");
    snapshots.restore(walls);
    assertThat(physics(game).bodyCount()).isOne();
  }

  @Test
  void eachInexactRestoreOfOneSnapshotHasTheSameFuture(TestWorld game, World world) {
    Snapshots snapshots = world.module(Snapshots.class);
    game.spawn(PhysicsSettings.class).setInexactRestore(true);
    hail(game);
    game.step(10);
    Snapshot snapshot = snapshots.capture();
    long then = snapshots.checksum();
    Set<Long> futures = new HashSet<>();
    for (int i = 0; i < 3; i++) {
      game.step(5);
      world.roots().get(5 + i).destroy();
      snapshots.restore(snapshot);
      assertThat(snapshots.checksum()).isEqualTo(then);
      assertThat(physics(game).bodyCount()).isEqualTo(41);
      game.step(20);
      futures.add(snapshots.checksum());
    }
    assertThat(futures).hasSize(1);
  }

  @Test
  void aSavedGameResumesFlightAndDoesNotAnnounceOldContactsAgain(
      TestWorld game, World world, @TempDir Path folder) throws IOException {
    game.spawn(PhysicsSettings.class).setInexactRestore(true);
    long floor = floor(game).owner().id();
    crate(game, 0, 0.5f);
    RigidBody flyer = crate(game, 9, 50);
    game.stepFor(1);
    world.module(SavedGames.class).save(folder.resolve("game.json"));
    game.stepFor(1);
    float expected = y(flyer);
    world.clear();

    assertThat(world.module(SavedGames.class).load(folder.resolve("game.json"))).isEmpty();
    MessageRecorder heard = world.require(floor).add(MessageRecorder.class);
    game.stepFor(1);
    assertThat(world.require(flyer.owner().id()).transform().y())
        .isCloseTo(expected, within(1e-3f));
    assertThat(heard.messages()).isEmpty();
  }

  private static void hail(TestWorld game) {
    floor(game);
    for (int i = 0; i < 40; i++) {
      int row = i / 8;
      crate(game, 2.5f * (i % 8), 1 + 2.5f * row)
          .setBullet(true)
          .setVelocity(i * 37 % 160 - 80, -i);
    }
  }
}
