package dev.orrery.physics;

import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.floor;
import static dev.orrery.physics.Yard.physics;
import static dev.orrery.physics.Yard.velocity;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.physics.joint.HingeJoint;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.testkit.MessageRecorder;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PhysicsSnapshotsTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(RandomLevel.module());

  @Test
  void aHailOfBulletsGivesTheSameWorldInEveryRun() {
    WORLDS.assertSameOnAnyThreadCount(
        game -> {
          hail(game);
          game.step(40);
        });
  }

  @Test
  void aRestoreGoesOnExactlyAsTheFirstRunDid(TestWorld game, World world) {
    Snapshots snapshots = world.module(Snapshots.class);
    hail(game);
    game.step(10);
    Snapshot snapshot = snapshots.capture();
    long then = snapshots.checksum();
    game.step(60);
    long future = snapshots.checksum();
    for (int i = 0; i < 3; i++) {
      world.roots().get(i).destroy();
      game.step(5);
      snapshots.restore(snapshot);
      assertThat(snapshots.checksum()).isEqualTo(then);
      assertThat(physics(game).bodyCount()).isEqualTo(41);
      game.step(60);
      assertThat(snapshots.checksum()).isEqualTo(future);
    }
  }

  @Test
  void sleepersStayAsleepAndWaitingPushesArrive(TestWorld game, World world) {
    Snapshots snapshots = world.module(Snapshots.class);
    floor(game);
    RigidBody sleeper = crate(game, 0, 0.5f);
    RigidBody forced = crate(game, 5, 20).setGravityScale(0);
    game.stepUntil(sleeper::isSleeping, 2);
    forced.applyForce(60, 0);
    RigidBody unstarted = crate(game, 9, 30).applyImpulse(3, 0);
    Snapshot snapshot = snapshots.capture();
    sleeper.applyImpulse(0, 5);
    game.step(5);

    snapshots.restore(snapshot);
    assertThat(sleeper.isSleeping()).isTrue();
    assertThat(sleeper.contacts()).hasSize(1);
    game.step();
    assertThat(physics(game).awakeCount()).isEqualTo(2);
    assertThat(velocity(forced).x).isCloseTo(1, within(1e-5f));
    assertThat(velocity(unstarted).x).isEqualTo(3);
  }

  @Test
  void messagesThatAnExceptionHeldUpAreState(TestWorld game, World world) {
    floor(game);
    GameObject crate = crate(game, 0, 0.45f).owner();
    RandomLevel.Witness witness = crate.add(RandomLevel.Witness.class);
    game.spawn(HingeJoint.class);
    assertThatThrownBy(game::step).hasMessageContaining("Cannot attach");
    Snapshot snapshot = world.module(Snapshots.class).capture();
    game.step();

    world.module(Snapshots.class).restore(snapshot);
    assertThat(witness.open).isZero();
    game.step();
    assertThat(witness.open).isOne();
  }

  @Test
  void aSavedGameOfTheFirstReleaseGoesOnAndItsContactsStillEnd(TestWorld game, World world)
      throws IOException {
    // What an earlier capture left behind must not be taken for the file's.
    hail(game);
    game.step(3);
    world.module(Snapshots.class).capture();

    assertThat(world.module(SavedGames.class).load(fixture("1.0.0.save.json"))).isEmpty();
    GameObject cart = world.requireByKey("cart");
    MessageRecorder heard = cart.add(MessageRecorder.class);
    game.stepFor(1);
    assertThat(heard.messages()).isEmpty();
    assertThat(cart.transform().y()).isCloseTo(0.5f, within(0.02f));
    assertThat(velocity(world.requireByKey("flyer").require(RigidBody.class)).y)
        .isCloseTo(-2 * 9.81f, within(0.01f));
    cart.transform().setPosition(30, 30);
    game.step();
    assertThat(heard.messages()).hasExactlyElementsOfTypes(ContactEnded.class, TriggerExited.class);
  }

  @Test
  void aSceneOfTheFirstReleaseOpensWhole(TestWorld game, World world) throws IOException {
    assertThat(world.module(Scenes.class).load(fixture("1.0.0.scene.json")).problems()).isEmpty();
    Collider floor = world.requireByKey("floor").require(Collider.class);
    assertThat(floor.categories()).isEqualTo(6);
    assertThat(floor.points()).containsExactly(-20, -1, 20, -1, 20, 0, -20, 0);
    assertThat(world.requireByKey("settings").require(PhysicsSettings.class).isInexactRestore())
        .isTrue();
    game.stepUntil(world.requireByKey("cart").require(RigidBody.class)::isSleeping, 2);
  }

  @Test
  void everyComponentComesBackFromAScene(TestWorld game, World world, @TempDir Path folder) {
    new RandomLevel(3).build(world);
    Scenes scenes = world.module(Scenes.class);
    scenes.save(folder.resolve("first.json"));
    world.clear();
    assertThat(scenes.load(folder.resolve("first.json")).problems()).isEmpty();
    scenes.save(folder.resolve("second.json"));
    assertThat(folder.resolve("second.json")).hasSameTextualContentAs(folder.resolve("first.json"));
    assertThat(folder.resolve("first.json"))
        .content()
        .contains("HingeJoint", "CharacterMover", "\"categoryNames\": \"ghost\"");
  }

  @Test
  void aSavedGameWithDamagedPhysicsIsRefusedWhole(TestWorld game, World world) throws IOException {
    floor(game);
    RigidBody crate = crate(game, 0, 0.5f);
    game.step(3);
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    world.module(SavedGames.class).save(saved);
    Source damaged =
        Source.of(
            "damaged.json", saved.toString(UTF_8).replaceFirst("\"rows\": ?1", "\"rows\": 2"));

    assertThatThrownBy(() -> world.module(SavedGames.class).load(damaged))
        .isInstanceOf(SceneException.class)
        .hasMessageContaining("bodies of physics are damaged");
    assertThat(crate.isAlive()).isTrue();
  }

  private static Source fixture(String name) throws IOException {
    try (InputStream in = PhysicsSnapshotsTest.class.getResourceAsStream("/" + name)) {
      return Source.of(name, new String(in.readAllBytes(), UTF_8));
    }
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
