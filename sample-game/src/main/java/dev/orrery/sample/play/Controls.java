package dev.orrery.sample.play;

import com.badlogic.gdx.Gdx;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.world.World;
import java.nio.file.Path;

/** Runs before each step in the window. It handles Esc, and then the keys of {@link Session}. */
public final class Controls implements Runnable {
  private final Input input;
  private final Session session;

  /** Prepares to play a world, with the file that F5 writes and F9 reads. */
  public Controls(World world, Path saveFile) {
    input = world.resource(Input.class);
    session = new Session(world, saveFile);
  }

  @Override
  public void run() {
    if (input.wasPressed(KeyCode.ESCAPE)) {
      Gdx.app.exit();
    }
    session.beforeStep();
  }
}
