package dev.orrery.physics;

import static dev.orrery.physics.Yard.ball;
import static dev.orrery.physics.Yard.block;
import static dev.orrery.physics.Yard.collider;
import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.floor;
import static dev.orrery.physics.Yard.physics;
import static dev.orrery.physics.Yard.velocity;
import static dev.orrery.physics.Yard.weightless;
import static dev.orrery.physics.Yard.x;
import static dev.orrery.physics.Yard.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.testkit.MessageRecorder;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapesTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PhysicsModule());

  @Test
  void aCapsuleLiesOnItsSideAndStandsOnItsEnd(TestWorld game) {
    floor(game);
    RigidBody lying = crate(game, 0, 2);
    collider(lying).setCapsule(2, 0.5f).owner().transform().setRotationZ(0.4f);
    RigidBody standing = crate(game, 5, 2).setFixedRotation(true);
    collider(standing).setCapsule(0.5f, 1).owner().transform().setScale(2);
    game.stepUntil(() -> lying.isSleeping() && standing.isSleeping(), 5);
    assertThat(y(lying)).isCloseTo(0.25f, within(0.02f));
    assertThat(y(standing)).isCloseTo(1, within(0.02f));
    assertThat(standing.mass()).isCloseTo(1 + (float) Math.PI / 4, within(1e-5f));
  }

  @Test
  void aConcavePolygonHoldsABallAndIsOneColliderToIt(TestWorld game) {
    Collider cup =
        game.spawn(Collider.class).setPolygon(-3, 3, 0, 0, 3, 3, 3, -1, 0, -1, -3, -1, -3, 3);
    RigidBody ball = ball(game, 0, 3, 0.5f);
    MessageRecorder heard = ball.owner().add(MessageRecorder.class);
    game.stepUntil(ball::isSleeping, 5);
    assertThat(y(ball)).isCloseTo(0.707f, within(0.02f));
    assertThat(heard.messages()).hasSize(1);
    assertThat(ball.contacts()).hasSize(2).allMatch(contact -> contact.other() == cup);
  }

  @Test
  void anySimplePolygonHasTheMassOfItsArea(TestWorld game) {
    SplittableRandom random = new SplittableRandom(1);
    RigidBody body = crate(game, 0, 0);
    int simple = 0;
    while (simple < 3000) {
      // Points on a small grid are often repeated or in a line.
      float[] points = new float[2 * random.nextInt(3, 10)];
      float cell = random.nextBoolean() ? 1 : 0.1f;
      for (int i = 0; i < points.length; i++) {
        points[i] = cell * random.nextInt(5);
      }
      try {
        collider(body).setPolygon(points);
      } catch (IllegalArgumentException notSimple) {
        continue;
      }
      simple++;
      double twice = 0;
      for (int i = 0; i < points.length; i += 2) {
        int next = (i + 2) % points.length;
        twice += (double) points[i] * points[next + 1] - (double) points[i + 1] * points[next];
      }
      assertThat(body.mass())
          .as(Arrays.toString(points))
          .isCloseTo((float) Math.abs(twice) / 2, within(1e-5f));
    }
  }

  @Test
  void aClosedChainKeepsAFastBallInside(TestWorld game) {
    weightless(game);
    game.spawn(Collider.class)
        .setChain(-3, -3, 3, -3, 4, 3, 0, 1, -3, 3, -3, -3)
        .setRestitution(1)
        .setFriction(0);
    RigidBody ball = ball(game, 0, 0, 0.1f).setVelocity(170, 61);
    for (int step = 0; step < 600; step++) {
      game.step();
      assertThat(Math.max(Math.abs(x(ball)), Math.abs(y(ball)))).isLessThan(4);
    }
    assertThat(velocity(ball).length()).isGreaterThan(100);
  }

  @ParameterizedTest
  @ValueSource(floats = {9, 40})
  void aOneWayPlatformHoldsOneBodyWhileAnotherJumpsThrough(float speed, TestWorld game) {
    Collider ledge = block(game, 0, 2, 10, 0.2f).setOneWay(true);
    MessageRecorder heard = ledge.owner().add(MessageRecorder.class);
    RigidBody sitter = crate(game, -3, 3);
    game.stepUntil(sitter::isSleeping, 3);
    heard.clear();
    RigidBody jumper = crate(game, 3, 0).setVelocity(0, speed);
    game.stepUntil(() -> velocity(jumper).y < 0, 5);
    assertThat(heard.messages()).isEmpty();
    game.stepUntil(jumper::isSleeping, 10);
    assertThat(new float[] {y(sitter), y(jumper)})
        .containsExactly(new float[] {2.6f, 2.6f}, within(0.02f));
  }

  @Test
  void aJumpThatFallsShortOfAOneWayPlatformIsNotLiftedOntoIt(TestWorld game) {
    floor(game);
    block(game, 0, 2, 10, 0.2f).setOneWay(true);
    RigidBody jumper = crate(game, 0, 0.5f).setVelocity(0, 6.2f);
    game.stepUntil(jumper::isSleeping, 5);
    assertThat(y(jumper)).isCloseTo(0.5f, within(0.02f));
  }

  @Test
  void massInertiaAndCenterAreKnownBeforeAndAfterTheStart(TestWorld game) {
    weightless(game);
    RigidBody body = crate(game, 10, 0);
    body.owner().createChild("part").add(Collider.class).setCenter(2, 0).setDensity(3);
    for (int step = 0; step < 2; step++) {
      assertThat(body.mass()).isEqualTo(4);
      assertThat(body.centerOfMass(new Vector2f())).isEqualTo(new Vector2f(11.5f, 0));
      assertThat(body.inertia()).isCloseTo(4 / 6f + 1.5f * 1.5f + 3 * 0.5f * 0.5f, within(1e-5f));
      game.step();
    }
    collider(body).setDensity(5);
    assertThat(velocity(body.applyImpulse(16, 0)).x).isEqualTo(2);
  }

  @Test
  void categoriesCanBeNamed(TestWorld game) {
    PhysicsSettings settings =
        game.spawn(PhysicsSettings.class).setCategoryNames("level", "hero", "ghost");
    floor(game).setMeets("level", "hero");
    RigidBody hero = crate(game, 0, 1);
    RigidBody ghost = crate(game, 5, 1);
    collider(hero).setCategories("hero");
    collider(ghost).setCategories("ghost");
    game.stepFor(2);
    assertThat(y(hero)).isPositive();
    assertThat(y(ghost)).isLessThan(-10);
    assertThat(physics(game).categories("ghost", "hero")).isEqualTo(6);
    settings.setCategoryNames("level", "ghost", "hero");
    assertThat(physics(game).raycast(0, 5, 0, -1, 9, 4).collider()).isSameAs(collider(hero));

    collider(hero).setCategories("heroe");
    assertThatThrownBy(game::step)
        .hasMessageContaining("no collision category \"heroe\"")
        .hasMessageContaining("[level, ghost, hero]");
    assertThatThrownBy(() -> settings.setCategoryNames("a", "a"))
        .hasMessageContaining("different names");
    assertThatThrownBy(() -> collider(hero).setMeets("a,b")).hasMessageContaining("no comma");
  }

  @Test
  void aLevelThatNamesItsCategoriesCanBeReplacedByAnother(TestWorld game) {
    PhysicsSettings oldSettings = game.spawn(PhysicsSettings.class).setCategoryNames("level");
    Collider oldFloor = floor(game).setCategories("level");
    Collider kept = block(game, 0, 10, 1, 1).setCategories("level");
    game.step();

    oldSettings.owner().destroy();
    physics(game).raycast(0, 5, 0, -1, 9, 1); // This looks at the shapes while no names exist.
    oldFloor.owner().destroy();
    game.spawn(PhysicsSettings.class).setCategoryNames("hero", "level");
    game.step();

    assertThat(physics(game).raycast(0, 5, 0, 1, 9, 2).collider()).isSameAs(kept);
  }

  @Test
  void outlinesThatMakeNoShapeAreRefused(TestWorld game) {
    Collider shape = game.spawn(Collider.class);
    assertThatThrownBy(() -> shape.setPolygon(0, 0, 1, 1, 2, 2))
        .hasMessageContaining("three or more corners");
    assertThatThrownBy(() -> shape.setPolygon(0, 0, 1, 0, 1, Float.NaN))
        .hasMessageContaining("finite");
    assertThatThrownBy(() -> shape.setPolygon(new float[10_002]))
        .hasMessageContaining("at most 5000 points");
    assertThatThrownBy(() -> shape.setChain(1, 1, 1, 1))
        .hasMessageContaining("two or more different points");
    assertThatThrownBy(() -> shape.setCapsule(1, 0)).hasMessageContaining("height");
  }
}
