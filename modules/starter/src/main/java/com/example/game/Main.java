package com.example.game;

import dev.orrery.scene.Scenes;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.Transform;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;

/** Simulates one second of the scene, and prints where the moon is then. */
public final class Main {
  static final AssetPath SCENE = new AssetPath("orbit.scene.json");

  private Main() {}

  /** Runs the game. */
  public static void main(String[] args) {
    // Without these, Guice and JOML use sun.misc.Unsafe, and JDK 25 warns about that.
    System.setProperty("guice_bytecode_gen_option", "DISABLED");
    System.setProperty("joml.nounsafe", "true");

    WorldFactory worlds = WorldFactory.of(new GameModule());
    try (World world = worlds.create(RunMode.SIMULATION)) {
      world.module(Scenes.class).load(SCENE).problems().forEach(System.err::println);
      for (int step = 0; step < 60; step++) {
        world.update(1 / 60f);
      }
      Transform moon = world.requireByKey("moon").transform();
      System.out.println(
          "The moon is at " + Math.round(moon.globalX()) + ", " + Math.round(moon.globalY()));
    }
  }
}
