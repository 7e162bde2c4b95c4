package com.example.game;

import static dev.orrery.testkit.WorldAssertions.assertThat;

import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.scene.Scenes;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PilotTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new GameModule());

  @Test
  void theShipFliesRightWhileTheKeyIsHeld(TestWorld game, World world) {
    world.module(Scenes.class).load(GameModule.LEVEL);

    world.resource(Input.class).press(KeyCode.RIGHT);
    game.stepFor(0.5);

    assertThat(world.findByKey("ship")).isAt(5, 0);
  }
}
