package com.example.game;

import com.google.inject.AbstractModule;
import dev.orrery.draw.input.ActionMap;
import dev.orrery.draw.input.ActionsModule;
import dev.orrery.draw.input.GamepadControl;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.libgdx.GdxModule;
import dev.orrery.managers.registration.DiscoveryModule;
import dev.orrery.scene.SceneModule;
import dev.orrery.sound.SoundModule;
import dev.orrery.world.AssetPath;
import java.util.List;

/** What every world of this game has. The game, its tests and the editor all start from it. */
public final class GameModule extends AbstractModule {
  /** The scene that the game begins with. */
  public static final AssetPath LEVEL = new AssetPath("level.scene.json");

  private static final ActionMap CONTROLS =
      ActionMap.builder()
          .action("horn", KeyCode.SPACE, GamepadControl.SOUTH)
          .axis(
              "move",
              List.of(KeyCode.LEFT, KeyCode.A, GamepadControl.LEFT_STICK_LEFT),
              List.of(KeyCode.RIGHT, KeyCode.D, GamepadControl.LEFT_STICK_RIGHT))
          .build();

  @Override
  protected void configure() {
    install(new DiscoveryModule());
    install(new SceneModule());
    install(new GdxModule());
    install(new SoundModule());
    install(new ActionsModule(CONTROLS));
  }
}
