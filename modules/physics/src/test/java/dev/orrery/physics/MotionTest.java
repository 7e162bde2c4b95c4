package dev.orrery.physics;

import static dev.orrery.physics.Yard.ball;
import static dev.orrery.physics.Yard.block;
import static dev.orrery.physics.Yard.collider;
import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.floor;
import static dev.orrery.physics.Yard.physics;
import static dev.orrery.physics.Yard.platform;
import static dev.orrery.physics.Yard.tiles;
import static dev.orrery.physics.Yard.velocity;
import static dev.orrery.physics.Yard.weightless;
import static dev.orrery.physics.Yard.x;
import static dev.orrery.physics.Yard.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MotionTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PhysicsModule());

  @ParameterizedTest
  @ValueSource(floats = {0, 1e-30f, 0.001f, 0.05f, 0.5f, 10, 1000, Float.MAX_VALUE})
  void aStackStandsAtAnyClockSpeed(float speed, TestWorld game) {
    floor(game);
    RigidBody top = null;
    for (int i = 0; i < 8; i++) {
      top = crate(game, 0, 0.5f + i).setCanSleep(false);
    }
    game.stepFor(3);
    top.applyImpulse(0.05f, 0);
    float height = y(top);
    for (int step = 0; step < 200; step++) {
      game.world().clock().setSpeed(step % 100 < 10 ? speed : 1);
      game.step();
      assertThat(y(top)).isCloseTo(height, within(0.04f));
    }
  }

  @ParameterizedTest
  @CsvSource({"3, 1", "8, 1", "3, 10", "8, 10"})
  void aSmallBoxIsNotPressedThroughAChainByAHeavyOne(float height, float density, TestWorld game) {
    Yard.at(game, 0, 0).add(Collider.class).setChain(-200, 0, 200, 0);
    RigidBody small = block(game, 0, 0.1f, 0.2f, 0.2f).owner().add(RigidBody.class);
    block(game, 0, height, 2, 2).setDensity(density).owner().add(RigidBody.class);

    game.stepFor(3);

    assertThat(y(small)).isPositive();
  }

  @Test
  void aStackThatSleepsThroughAChangeOfSpeedIsNotLaunched(TestWorld game) {
    floor(game);
    RigidBody top = null;
    for (int i = 0; i < 10; i++) {
      top = crate(game, 0, 0.5f + i);
    }
    game.stepUntil(top::isSleeping, 5);
    game.world().clock().setSpeed(0.001f);
    game.step();
    top.applyImpulse(0, -0.01f);
    game.step(2);
    assertThat(velocity(top).length()).isLessThan(0.01f);
  }

  @Test
  void forcesDoNotPileUpWhileTheClockStands(TestWorld game) {
    weightless(game);
    RigidBody crate = crate(game, 0, 0);
    for (int step = 0; step <= 100; step++) {
      game.world().clock().setSpeed(step < 100 ? 0 : 1);
      crate.applyForce(60, 0);
      game.step();
    }
    assertThat(velocity(crate).x).isCloseTo(1, within(1e-5f));
  }

  @Test
  void slowMotionFarFromTheOriginIsNotRoundedAway(TestWorld game) {
    weightless(game);
    RigidBody crate = crate(game, 5000, 0).setVelocity(1, 0);
    game.world().clock().setSpeed(0.001f);
    game.step(600);
    assertThat(x(crate)).isCloseTo(5000.01f, within(0.001f));
  }

  @ParameterizedTest
  @CsvSource({"2, 0.1, -1.8", "0.9, 0.1, -0.81", "0.2, 0.1, -0.18", "0.9, 1, 0"})
  void aBallComesOffACushionAboveTheThreshold(
      float speed, float threshold, float rebound, TestWorld game) {
    game.spawn(PhysicsSettings.class).setBounceThreshold(threshold);
    block(game, 1.2f, 0, 1, 10);
    RigidBody ball = ball(game, 0, 0, 0.5f).setGravityScale(0).setVelocity(speed, 0);
    collider(ball).setRestitution(0.9f);
    game.stepFor(2);
    assertThat(velocity(ball).x).isCloseTo(rebound, within(0.001f));
  }

  @Test
  void aBouncyBallComesToRestAndAPerfectOneKeepsItsHeight(TestWorld game) {
    floor(game);
    RigidBody bouncy = ball(game, 0, 3.5f, 0.5f);
    RigidBody perfect = ball(game, 5, 3.5f, 0.5f);
    collider(bouncy).setRestitution(0.9f);
    collider(perfect).setRestitution(1);
    game.stepUntil(bouncy::isSleeping, 20);
    game.stepUntil(() -> velocity(perfect).y > 0, 3);
    game.stepUntil(() -> velocity(perfect).y < 0, 3);
    assertThat(y(perfect)).isCloseTo(3.5f, within(0.5f));
  }

  @Test
  void aSlowSpinOrDriftIsNotStoppedBySleep(TestWorld game) {
    weightless(game);
    RigidBody station = crate(game, 0, 0).setDamping(0, 0).setAngularVelocity(0.01f);
    RigidBody drifter = crate(game, 9, 0).setVelocity(0.001f, 0);
    game.stepFor(10);
    assertThat(station.owner().transform().rotationZ()).isCloseTo(0.1f, within(1e-4f));
    assertThat(x(drifter)).isCloseTo(9.01f, within(1e-4f));
  }

  @Test
  void sleepFollowsItsSettings(TestWorld game) {
    PhysicsSettings settings = game.spawn(PhysicsSettings.class).setSleepSpeed(0);
    floor(game);
    RigidBody crate = crate(game, 0, 0.5f);
    game.stepFor(3);
    settings.setSleepSpeed(0.1f).setSleepSeconds(2);
    assertThat(game.stepUntil(crate::isSleeping, 3)).isBetween(119, 121);
    assertThatThrownBy(() -> settings.setMaxStepSeconds(0)).hasMessageContaining("maxStepSeconds");
    assertThatThrownBy(() -> settings.setVelocityIterations(0))
        .hasMessageContaining("from 1 to 1000");
  }

  @ParameterizedTest
  @ValueSource(floats = {1, -1})
  void speedsAreCappedEitherWay(float sign, TestWorld game) {
    weightless(game).setMaxSpeed(30).setMaxAngularSpeed(20);
    RigidBody crate =
        crate(game, 0, 0)
            .setDamping(0, 0)
            .setVelocity(sign * Float.MAX_VALUE, 0)
            .setAngularVelocity(sign * 500);
    game.step();
    assertThat(new float[] {velocity(crate).x, crate.angularVelocity()})
        .containsExactly(new float[] {sign * 30, sign * 20}, within(1e-4f));
  }

  @ParameterizedTest
  @ValueSource(floats = {0.05f, 1, 3, 8})
  void aSinkingLiftKeepsItsRider(float speed, TestWorld game) {
    RigidBody lift = platform(game, 0, 0, 4, 0.2f);
    RigidBody rider = crate(game, 0, 0.6f);
    game.stepUntil(rider::isSleeping, 2);
    lift.setVelocity(0, -speed);
    game.stepFor(3);
    for (int step = 0; step < 60; step++) {
      game.step();
      assertThat(y(rider) - y(lift)).isCloseTo(0.6f, within(0.02f));
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {20, 100, 450})
  void aFastBodyIsStoppedByAWallOnTheFloorsOwnObject(float speed, TestWorld game) {
    floor(game).owner().add(Collider.class).setBox(0.05f, 200).setCenter(10, 0);
    RigidBody ball = ball(game, 0, 0.1f, 0.1f);
    RigidBody plank = block(game, -5, 3, 2, 0.05f).owner().add(RigidBody.class);
    game.step(3);
    ball.setVelocity(speed, 0);
    plank.setVelocity(speed, 0).setAngularVelocity(40);
    game.stepFor(2);
    assertThat(x(ball)).isLessThan(10);
    assertThat(x(plank)).isLessThan(10);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void aToppledPileFallsAsleep(int seed, TestWorld game) {
    tiles(game, -60, 60);
    SplittableRandom random = new SplittableRandom(seed);
    for (int i = 0; i < 150; i++) {
      int row = i / 10;
      crate(game, i % 10 * 1.1f + row * 0.3f + (float) random.nextDouble(0.1), 0.5f + 1.05f * row);
    }
    game.stepFor(1);
    game.stepUntil(() -> physics(game).awakeCount() == 0, 15);
  }

  @Test
  void aHeavyBoxRestsOnALightOne(TestWorld game) {
    floor(game);
    crate(game, 0, 0.5f);
    RigidBody heavy = crate(game, 0, 1.6f);
    collider(heavy).setDensity(30);
    game.stepUntil(heavy::isSleeping, 5);
    assertThat(y(heavy)).isCloseTo(1.5f, within(0.04f));
  }
}
