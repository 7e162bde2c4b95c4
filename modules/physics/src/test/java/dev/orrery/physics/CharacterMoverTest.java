package dev.orrery.physics;

import static dev.orrery.physics.Yard.at;
import static dev.orrery.physics.Yard.block;
import static dev.orrery.physics.Yard.bridge;
import static dev.orrery.physics.Yard.collider;
import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.floor;
import static dev.orrery.physics.Yard.physics;
import static dev.orrery.physics.Yard.platform;
import static dev.orrery.physics.Yard.tiles;
import static dev.orrery.physics.Yard.x;
import static dev.orrery.physics.Yard.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.physics.joint.DistanceJoint;
import dev.orrery.physics.joint.HingeJoint;
import dev.orrery.testkit.MessageRecorder;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterMoverTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PhysicsModule());

  private static final float DT = 1 / 60f;

  @ParameterizedTest
  @CsvSource({"box, 0.1", "box, 6", "capsule, 0.1", "capsule, 6", "capsule, 60"})
  void walksOverTilesAtFullSpeedAndStopsAtAWall(String form, float speed, TestWorld game) {
    tiles(game, -2, 70);
    Collider wall = block(game, 0.9f + speed + 1, 5, 1, 10);
    CharacterMover hero = hero(game, form, 0.9f, 0);
    for (int step = 1; step <= 60; step++) {
      walk(game, hero, speed, 1);
      assertThat(hero.isOnFloor()).isTrue();
      assertThat(hero.isOnWall()).isFalse();
      assertThat(new float[] {x(hero), feet(hero)})
          .containsExactly(new float[] {0.9f + speed * step * DT, 0.01f}, within(0.002f));
    }
    walk(game, hero, speed, 150);
    assertThat(x(hero)).isCloseTo(x(wall) - 0.81f, within(0.002f));
    assertThat(hero.wallNormal(new Vector2f()).x).isCloseTo(-1, within(1e-3f));
    assertThat(hero.velocity(new Vector2f()).length()).isLessThan(1e-3f);
    assertThat(hero.setVelocity(speed, 0).moveAndSlide(DT))
        .extracting(Contact::other)
        .containsExactly(wall, hero.floor());
  }

  @Test
  void aCeilingEndsAJumpAndAWallDoesNotSlowIt(TestWorld game) {
    floor(game);
    for (int y = 0; y < 9; y++) {
      block(game, 0.81f, y, 1, 1);
    }
    block(game, 0, 5.5f, 9, 1);
    CharacterMover hero = hero(game, "box", 0, 0);
    hero.setVelocity(0, 20);
    walk(game, hero, 3, 5);
    assertThat(hero.velocity(new Vector2f()).y).isCloseTo(20 - 5 * 30 * DT, within(1e-3f));
    game.stepUntil(() -> walk(game, hero, 3, 1).isOnCeiling(), 1);
    assertThat(hero.velocity(new Vector2f()).y).isCloseTo(0, within(1e-3f));
    assertThat(feet(hero)).isCloseTo(5 - 1.61f, within(0.002f));
  }

  @ParameterizedTest
  @ValueSource(strings = {"box", "capsule"})
  void goesOverAHillWithoutLeavingItAndStandsStillOnItsSide(String form, TestWorld game) {
    game.spawn(Collider.class).setChain(-5, 0, 2, 0, 5, 3, 6, 3, 9, 0, 30, 0);
    CharacterMover hero = hero(game, form, 0, 0);
    walk(game, hero, 6, 35);
    assertThat(hero.floorNormal(new Vector2f()).x).isCloseTo(-0.707f, within(0.002f));
    float x = x(hero);
    assertThat(x(walk(game, hero, 0, 120))).isEqualTo(x);
    for (int step = 0; step < 100; step++) {
      assertThat(walk(game, hero, 6, 1).isOnFloor()).isTrue();
      assertThat(hero.isOnWall()).isFalse();
    }
    // The way over the hill is 2.5 longer than the way through it.
    assertThat(x(hero)).isCloseTo(13.5f - 2.5f, within(0.3f));
  }

  @ParameterizedTest
  @ValueSource(strings = {"box", "capsule"})
  void cannotClimbASteepSlopeAndSlidesDownIt(String form, TestWorld game) {
    floor(game);
    for (int i = 0; i < 5; i++) {
      at(game, 2 + i, 2 * i).add(Collider.class).setPolygon(0, 0, 1, 0, 1, 2);
      block(game, 3.5f + i, 2 * i + 1, 1, 2);
    }
    CharacterMover hero = hero(game, form, 0, 0);
    assertThat(feet(walk(game, hero, 6, 120))).isCloseTo(0.01f, within(0.005f));
    assertThat(hero.isOnWall()).isTrue();
    hero.owner().transform().setPosition(5, 9);
    assertThat(feet(walk(game, hero, 6, 120))).isCloseTo(0.01f, within(0.005f));
  }

  @ParameterizedTest
  @CsvSource({"box, 0.3", "box, 5", "capsule, 0.3", "capsule, 5"})
  void walksUpAndDownStairsButNotUpALedge(String form, float speed, TestWorld game) {
    floor(game);
    for (int i = 1; i <= 4; i++) {
      block(game, 10 + 0.5f * i, 0.25f * i - 0.125f, 18, 0.25f);
    }
    block(game, 6, 1.2f, 2, 0.4f);
    CharacterMover hero = hero(game, form, 0, 0);
    int steps = (int) (60 * 6 / speed);
    for (int step = 0; step < 2 * steps; step++) {
      assertThat(walk(game, hero, step < steps ? speed : -speed, 1).isOnFloor())
          .as("step %d", step)
          .isTrue();
      if (step == steps - 1) {
        assertThat(new float[] {x(hero), feet(hero)})
            .containsExactly(new float[] {4.69f, 1.01f}, within(0.01f));
      }
    }
    assertThat(feet(hero)).isCloseTo(0.01f, within(0.002f));
  }

  @ParameterizedTest
  @CsvSource({"2, 0", "0, 4", "0, -30", "-3, -2"})
  void ridesOnAMovingPlatformWithNoLag(float speedX, float speedY, TestWorld game) {
    RigidBody lift = platform(game, 0, -0.25f, 3, 0.5f);
    CharacterMover hero = hero(game, "capsule", 1, 0);
    lift.setVelocity(speedX, speedY);
    for (int step = 0; step < 90; step++) {
      assertThat(walk(game, hero, 0, 1).floor()).isSameAs(collider(lift));
      assertThat(new float[] {x(hero) - x(lift), feet(hero) - y(lift)})
          .containsExactly(new float[] {1, 0.26f}, within(0.002f));
    }
    hero.setVelocity(0, 10).moveAndSlide(DT);
    assertThat(hero.velocity(new Vector2f()))
        .isEqualTo(new Vector2f(speedX, 10 + Math.max(0, speedY)));
  }

  @Test
  void ridesOnAColliderThatIsMovedByItsTransform(TestWorld game) {
    Collider raft = block(game, 0, -0.25f, 3, 0.5f);
    CharacterMover hero = hero(game, "box", 0, 0);
    for (int step = 0; step < 60; step++) {
      raft.owner().transform().translate(0.05f, 0.02f);
      walk(game, hero, 0, 1);
    }
    assertThat(new float[] {x(hero), feet(hero)})
        .containsExactly(new float[] {3, 1.21f}, within(0.002f));
  }

  @Test
  void isPushedByAMovingWallAndPickedUpByARisingOneWayLift(TestWorld game) {
    floor(game);
    CharacterMover pushed = hero(game, "box", 0, 0);
    platform(game, -1, 1, 1, 2).setVelocity(2, 0);
    assertThat(x(walk(game, pushed, 0, 60))).isCloseTo(1.81f, within(0.01f));
    CharacterMover lifted = hero(game, "box", 20, 0);
    collider(platform(game, 20, -0.6f, 3, 0.2f).setVelocity(0, 5)).setOneWay(true);
    assertThat(feet(walk(game, lifted, 0, 60))).isCloseTo(4.51f, within(0.01f));
  }

  @ParameterizedTest
  @ValueSource(strings = {"box", "capsule"})
  void jumpsUpAndDropsDownThroughOneWayPlatformsOneAtATime(String form, TestWorld game) {
    floor(game);
    block(game, 0, 0.9f, 4, 0.2f).setOneWay(true);
    game.spawn(Collider.class).setChain(-2, 2, 0, 2, 2, 2).setOneWay(true);
    CharacterMover hero = hero(game, form, 0, 0);
    assertThat(hero.dropThrough()).isFalse();
    assertThat(feet(walk(game, hero.setVelocity(0, 13), 0, 90))).isCloseTo(2.01f, within(0.002f));
    assertThat(hero.dropThrough()).isTrue();
    assertThat(feet(walk(game, hero, 0, 60))).isCloseTo(1.01f, within(0.002f));
    assertThat(hero.dropThrough()).isTrue();
    assertThat(feet(walk(game, hero, 0, 60))).isCloseTo(0.01f, within(0.002f));
  }

  @Test
  void pushesALightCrateButNotAHeavyOne(TestWorld game) {
    tiles(game, -10, 20);
    RigidBody light = crate(game, 1.5f, 0.5f);
    RigidBody heavy = crate(game, -1.5f, 0.5f);
    collider(heavy).setDensity(50);
    CharacterMover hero = hero(game, "capsule", 0, 0);
    game.stepUntil(light::isSleeping, 2);
    walk(game, hero, -3, 60);
    assertThat(x(heavy)).isCloseTo(-1.5f, within(0.02f));
    walk(game, hero, 3, 180);
    assertThat(x(light)).isCloseTo(9, within(0.4f));
    assertThat(y(light)).isCloseTo(0.5f, within(0.02f));
  }

  @Test
  void aCrateRestsOnItsHeadAndAStillCharacterLetsItsFloorSleep(TestWorld game) {
    floor(game);
    RigidBody under = crate(game, 0, 0.5f);
    CharacterMover hero = hero(game, "box", 0, 1);
    RigidBody above = crate(game, 0, 4);
    walk(game, hero, 0, 180);
    assertThat(y(above)).isCloseTo(3.1f, within(0.03f));
    assertThat(under.isSleeping() && above.isSleeping()).isTrue();
  }

  @Test
  void weighsDownASeesaw(TestWorld game) {
    RigidBody seesaw = block(game, 0, -0.1f, 6, 0.2f).owner().add(RigidBody.class);
    HingeJoint pivot = seesaw.owner().add(HingeJoint.class).setLimits(-0.3f, 0.3f);
    CharacterMover hero = hero(game, "capsule", 2, 0);
    assertThat(walk(game, hero, 0, 90).isOnFloor()).isTrue();
    assertThat(pivot.angle()).isCloseTo(-0.3f, within(0.01f));
  }

  @Test
  void seenFromAboveEverythingIsAWall(TestWorld game) {
    floor(game);
    CharacterMover hero = hero(game, "capsule", 0, 0).setUp(0, 0);
    for (int step = 0; step < 60; step++) {
      hero.setVelocity(3, -3).moveAndSlide(DT);
    }
    assertThat(x(hero)).isCloseTo(3, within(0.01f));
    assertThat(hero.isOnWall()).isTrue();
    assertThat(hero.isOnFloor()).isFalse();
  }

  @Test
  void leavesAFloorThatItStartsInAndCanJumpOutOfACleft(TestWorld game) {
    tiles(game, -3, 3);
    assertThat(feet(hero(game, "box", 0.29f, -0.2f))).isCloseTo(0.01f, within(0.002f));
    game.spawn(Collider.class).setChain(8, 5, 10, 0, 12, 5);
    assertThat(walk(game, hero(game, "capsule", 9.5f, 4), 0, 90).isOnFloor()).isTrue();
  }

  @Test
  void crossesAPlatformersLevel(TestWorld game) {
    tiles(game, -2, 4);
    for (int i = 0; i < 2; i++) {
      at(game, 4 + i, i).add(Collider.class).setPolygon(0, 0, 0.5f, 0, 1, 0, 1, 1);
      block(game, 5.5f + i, i + 0.5f, 1, 1);
      at(game, 7 + i, 1 - i).add(Collider.class).setPolygon(0, 0, 1, 0, 0, 1);
    }
    tiles(game, 9, 12);
    bridge(game, 12, 16);
    tiles(game, 20, 24);
    Trigger flag = at(game, 22, 1).add(Trigger.class);
    CharacterMover hero = hero(game, "capsule", 0, 0);
    MessageRecorder heard = hero.owner().add(MessageRecorder.class);
    int steps = 0;
    while (heard.messages(TriggerEntered.class).isEmpty() && steps++ < 400) {
      assertThat(walk(game, hero, 5, 1).isOnFloor()).as("at x = %s", x(hero)).isTrue();
    }
    assertThat(flag.colliders()).containsExactly(collider(hero));
    assertThat(steps).isBetween(265, 290);
  }

  @ParameterizedTest
  @CsvSource({"box, 1", "capsule, 1", "capsule, 10", "capsule, 80"})
  void crossesASlackBridgeBetweenTilesAndCanStandOnIt(String form, float density, TestWorld game) {
    tiles(game, -3, 0);
    block(game, 9.9f, -0.5f, 4, 1);
    List<RigidBody> planks = bridge(game, 0, 16);
    // The far end hangs from the edge of the tiles, which is nearer than the bridge is long.
    RigidBody last = planks.get(15);
    last.owner().components(HingeJoint.class).get(1).destroy();
    last.owner()
        .add(DistanceJoint.class)
        .setAnchor(0.25f, 0)
        .setOtherAnchor(7.9f, -0.1f)
        .setLimits(0, 0);
    game.stepFor(3);
    CharacterMover hero = hero(game, form, -1, 0);
    collider(hero).setDensity(density);
    float height = feet(walk(game, walk(game, hero, 4, 80), 0, 60));
    assertThat(height).isBetween(-0.65f, -0.5f);
    for (int step = 0; step < 200; step++) {
      assertThat(walk(game, hero, step < 120 ? 0 : 4, 1).isOnFloor()).isTrue();
      assertThat(feet(hero)).isCloseTo(height, within(step < 120 ? 0.02f : 1));
    }
    assertThat(x(hero)).isGreaterThan(9);
  }

  @ParameterizedTest
  @CsvSource({"box, 1", "box, 2", "box, 3", "capsule, 1", "capsule, 2", "capsule, 3"})
  void neverGetsIntoTheTilesOfARandomLevel(String form, int seed, TestWorld game) {
    SplittableRandom random = new SplittableRandom(seed);
    game.spawn(Collider.class).setChain(-8, -1, 8, -1, 8, 12, -8, 12, -8, -1).setCategories(2);
    for (int i = 0; i < 45; i++) {
      Collider tile =
          block(game, random.nextInt(-8, 8) + 0.5f, random.nextInt(-1, 7) + 0.5f, 1, 1)
              .setCategories(2);
      switch (random.nextInt(6)) {
        case 0 -> tile.setPolygon(-0.5f, -0.5f, 0.5f, -0.5f, 0.5f, 0.5f);
        case 1 -> tile.setPolygon(-0.5f, -0.5f, 0, -0.5f, -0.5f, 0.5f);
        case 2 -> tile.setCircle(0.5f).owner().transform().setScale(0.8f);
        case 3 -> tile.setBox(1, 0.25f).owner().transform().rotateZ((float) random.nextDouble(3));
        default -> {}
      }
    }
    CharacterMover hero = hero(game, form, 0, 9);
    float speed = 0;
    for (int step = 0; step < 3000; step++) {
      speed = step % 20 == 0 ? (float) random.nextDouble(-12, 12) : speed;
      if (random.nextInt(30) == 0) {
        hero.setVelocity(0, (float) random.nextDouble(25));
      }
      walk(game, hero, speed, 1);
      QueryShape body =
          form.equals("box")
              ? QueryShape.box(x(hero), y(hero), 0.59f, 1.59f)
              : QueryShape.capsule(x(hero), y(hero), 0.59f, 1.59f);
      assertThat(physics(game).collidersIn(body, 2)).as("step %d", step).isEmpty();
      assertThat(hero.velocity(new Vector2f()).y).as("step %d", step).isGreaterThan(-45);
    }
  }

  @Test
  void misuseIsRefusedByName(TestWorld game) {
    CharacterMover hero = game.spawn(CharacterMover.class);
    assertThatThrownBy(() -> hero.moveAndSlide(DT)).hasMessageContaining("it is not started");
    assertThatThrownBy(() -> hero.setMaxSlope(45)).hasMessageContaining("from 0.0 to 1.5");
    hero.owner().add(RigidBody.class);
    assertThatThrownBy(game::step).hasMessageContaining("RigidBody or CharacterMover");
    assertThatThrownBy(() -> hero.moveAndSlide(-1)).hasMessageContaining("not negative");
  }

  /** A character of 0.6 by 1.6 that has had time to land. */
  private static CharacterMover hero(TestWorld game, String form, float x, float feet) {
    Collider shape = block(game, x, feet + 0.8f, 0.6f, 1.6f);
    if (form.equals("capsule")) {
      shape.setCapsule(0.6f, 1.6f);
    }
    CharacterMover hero = shape.owner().add(CharacterMover.class);
    game.step();
    return walk(game, hero, 0, 5);
  }

  private static CharacterMover walk(TestWorld game, CharacterMover hero, float speed, int steps) {
    for (int i = 0; i < steps; i++) {
      hero.setVelocity(speed, hero.velocity(new Vector2f()).y - 30 * DT).moveAndSlide(DT);
      game.step();
    }
    return hero;
  }

  private static float feet(CharacterMover hero) {
    return y(hero) - 0.8f;
  }
}
