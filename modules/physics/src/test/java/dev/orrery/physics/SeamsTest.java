package dev.orrery.physics;

import static dev.orrery.physics.Yard.block;
import static dev.orrery.physics.Yard.collider;
import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.platform;
import static dev.orrery.physics.Yard.tiles;
import static dev.orrery.physics.Yard.velocity;
import static dev.orrery.physics.Yard.x;
import static dev.orrery.physics.Yard.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeamsTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PhysicsModule());

  @ParameterizedTest
  @CsvSource({
    "tiles, box, 0.1",
    "tiles, box, 3",
    "tiles, box, 40",
    "tiles, circle, 3",
    "tiles, capsule, 3",
    "tiles, concave, 3",
    "chain, box, 0.5",
    "chain, box, 40",
    "chain, circle, 3",
    "polygon, box, 1",
    "one-way, box, 1",
    "one-way, box, 40",
    "platforms, box, 1",
    "crates, box, 1"
  })
  void aBodyGlidesOverSeamsAsOverOneSlab(String ground, String form, float speed, TestWorld game) {
    int length = 8 + (int) (4 * speed);
    layGround(game, ground, length);
    RigidBody slider = crate(game, 2.3f, 1.5f).setFixedRotation(true);
    Collider shape = collider(slider).setFriction(0);
    switch (form) {
      case "circle" -> shape.setCircle(0.5f);
      case "capsule" -> shape.setCapsule(0.5f, 1);
      case "concave" ->
          shape.setPolygon(-0.5f, -0.5f, 0.5f, -0.5f, 0.5f, 0.5f, 0.1f, -0.2f, -0.5f, 0.5f);
      default -> shape.setBox(0.8f, 1);
    }
    game.stepFor(1.5);
    float height = y(slider);
    slider.setVelocity(speed, 0);
    for (int step = 0; step < 240; step++) {
      game.step();
      assertThat(y(slider)).isCloseTo(height, within(0.015f));
    }
    assertThat(x(slider)).isCloseTo(2.3f + 4 * speed, within(0.02f * speed));
  }

  @Test
  void aBodyThatIsPressedAgainstAWallOfTilesSlidesDownIt(TestWorld game) {
    for (int y = 0; y < 25; y++) {
      block(game, 1, -y, 1, 1);
    }
    RigidBody crate = crate(game, 0, 0).setFixedRotation(true);
    collider(crate).setFriction(0);
    for (int step = 0; step < 120; step++) {
      crate.applyForce(50, 0);
      game.step();
    }
    assertThat(velocity(crate).y).isCloseTo(-2 * 9.81f, within(0.01f));
  }

  @Test
  void aRealStepStillStopsABox(TestWorld game) {
    tiles(game, -2, 3);
    block(game, 3.5f, -0.45f, 1, 1);
    RigidBody crate = crate(game, 0, 0.5f).setFixedRotation(true).setVelocity(3, 0);
    collider(crate).setFriction(0);
    game.stepFor(2);
    assertThat(x(crate)).isCloseTo(2.5f, within(0.02f));
  }

  /** Ground from x = 0 whose top is at y = 0, with a seam at each whole x. */
  private static void layGround(TestWorld game, String kind, int length) {
    float[] line = new float[2 * length + 2];
    for (int x = 0; x < length; x++) {
      line[2 * x + 2] = x + 1;
      switch (kind) {
        case "tiles" -> block(game, x + 0.5f, -0.5f, 1, 1);
        case "one-way" -> block(game, x + 0.5f, -0.1f, 1, 0.2f).setOneWay(true);
        case "platforms" -> platform(game, x + 0.5f, -0.5f, 1, 1);
        case "crates" -> collider(crate(game, x + 0.5f, -0.5f)).setDensity(10);
        default -> {}
      }
    }
    switch (kind) {
      case "chain" -> game.spawn(Collider.class).setChain(line);
      case "crates" -> block(game, 0, -1.5f, 100, 1);
      // Its notches make convex parts that meet in the top.
      case "polygon" ->
          game.spawn(Collider.class)
              .setPolygon(0, 0, 0, -3, 3, -0.5f, 4, -3, 5, -0.5f, 12, -3, 12, 0, 5, 0, 3, 0);
      default -> {}
    }
  }
}
