package com.example.game.lwjgl3;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.example.game.MyGame;
import dev.orrery.libgdx.desktop.GdxDesktop;

/** Opens the game's window. */
public final class Lwjgl3Launcher {
  private Lwjgl3Launcher() {}

  /** Runs the game until its window is closed. */
  public static void main(String[] args) {
    // Without these, Guice and JOML use sun.misc.Unsafe, and JDK 25 warns about that.
    System.setProperty("guice_bytecode_gen_option", "DISABLED");
    System.setProperty("joml.nounsafe", "true");

    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("My game");
    window.setWindowedMode(1280, 720);
    GdxDesktop.run(window, new MyGame());
  }
}
