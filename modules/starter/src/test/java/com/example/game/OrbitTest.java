package com.example.game;

import static dev.orrery.testkit.WorldAssertions.assertThat;

import dev.orrery.scene.Scenes;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OrbitTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new GameModule());

  @Test
  void moonIsHalfwayAroundAfterTwoSeconds(TestWorld game, World world) {
    world.module(Scenes.class).load(Main.SCENE);

    game.stepFor(2);

    assertThat(world.findByKey("moon")).isAt(-10, 0);
  }
}
