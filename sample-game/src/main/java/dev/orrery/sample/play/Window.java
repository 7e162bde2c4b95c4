package dev.orrery.sample.play;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.libgdx.WorldScreen;
import dev.orrery.libgdx.desktop.GdxDesktop;
import dev.orrery.sample.Asteroids;
import dev.orrery.world.FixedStepLoop;
import dev.orrery.world.World;
import java.nio.file.Path;

/** Plays a world in a window. */
public final class Window {
  private final World world;
  private final Session session;
  private boolean opened;

  /** Prepares to play a world, with the file that F5 writes and F9 reads. */
  public Window(World world, Path saveFile) {
    this.world = world;
    session = new Session(world, saveFile);
  }

  /** Returns when the window has been closed. */
  public void open() {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Orrery Asteroids");
    window.setWindowedMode(1280, 720);
    window.setForegroundFPS(240); // Only a limit, for displays that ignore vertical sync.
    window.disableAudio(true);
    GdxDesktop.open(window, this::screen);
  }

  /** Returns whether a window came up, which tells a fault of the display from one of the game. */
  public boolean wasOpened() {
    return opened;
  }

  private WorldScreen screen() {
    opened = true;
    return new WorldScreen(
        world, new FixedStepLoop(world, Asteroids.STEP).beforeEachStep(this::beforeStep));
  }

  private void beforeStep() {
    if (world.resource(Input.class).wasPressed(KeyCode.ESCAPE)) {
      Gdx.app.exit();
    }
    session.beforeStep();
  }
}
