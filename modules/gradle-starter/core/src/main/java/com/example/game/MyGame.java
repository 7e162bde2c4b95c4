package com.example.game;

import com.badlogic.gdx.Game;
import dev.orrery.libgdx.WorldScreen;
import dev.orrery.scene.Scenes;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;

/** The libGDX application: one world, shown by one screen. */
public final class MyGame extends Game {
  private final World world = WorldFactory.of(new GameModule()).create(RunMode.SIMULATION);

  @Override
  public void create() {
    world.module(Scenes.class).load(GameModule.LEVEL).problems().forEach(System.err::println);
    setScreen(new WorldScreen(world));
  }

  @Override
  public void dispose() {
    super.dispose();
    if (screen != null) {
      screen.dispose();
    }
    world.close();
  }
}
