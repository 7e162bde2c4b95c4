package dev.orrery.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.Screen;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.input.Input;
import dev.orrery.libgdx.sound.GdxSoundDevice;
import dev.orrery.sound.SoundDevice;
import dev.orrery.sound.Sounds;
import dev.orrery.world.FixedStepLoop;
import dev.orrery.world.World;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Runs a world as a libGDX screen: feeds it input, steps it at a fixed rate, shows its draw list
 * and plays its sound.
 *
 * <pre>{@code
 * game.setScreen(new WorldScreen(world)); // in a libGDX game that exists already
 * GdxDesktop.open("My game", () -> new WorldScreen(world)); // or in a window of its own
 * }</pre>
 *
 * <p>The world needs {@link GdxModule}, and stays yours to close. While the screen is shown it
 * listens to input ahead of the processor that was set, and consumes nothing. It clears the window
 * to the draw list's background unless that is fully transparent, so it can go over your own
 * drawing. Extend it to draw over the world.
 */
public class WorldScreen implements Screen {
  private final FixedStepLoop loop;
  private final DrawList draw;
  private final @Nullable Sounds sounds;
  private final GamepadFeed gamepads;
  private final InputFeed feed;
  private final InputMultiplexer processors = new InputMultiplexer();
  private @Nullable InputProcessor previous;
  private @Nullable GdxRenderer renderer;
  private @Nullable SoundDevice ownDevice;
  private ScreenArea area = ScreenArea.WHOLE;

  /**
   * Runs a world at 60 steps a second.
   *
   * @throws NoSuchElementException if the world was made without {@link GdxModule}
   */
  public WorldScreen(World world) {
    this(world, new FixedStepLoop(world, 1 / 60f));
  }

  /**
   * Runs a world with your own loop, which must be one for that world.
   *
   * @throws NoSuchElementException if the world was made without {@link GdxModule}
   */
  public WorldScreen(World world, FixedStepLoop loop) {
    this.loop = loop;
    draw = world.resource(DrawList.class);
    sounds = world.findModule(Sounds.class);
    Input input = world.resource(Input.class);
    feed = new InputFeed(input);
    gamepads = new GamepadFeed(input);
  }

  /** Returns what feeds the world's input, for a game that sets up its own processors. */
  public final InputProcessor inputProcessor() {
    return feed;
  }

  /**
   * Shows the world in a part of the window, given in fractions of it from the bottom left: {@code
   * setArea(0.5f, 0, 0.5f, 1)} is the right half. The rest is left as it is, and clicks and turns
   * of the wheel there do not reach the world.
   *
   * @throws IllegalArgumentException if the part is empty or not inside the window
   * @since 1.1.0
   */
  public void setArea(float x, float y, float width, float height) {
    area = new ScreenArea(x, y, width, height);
  }

  @Override
  public void show() {
    if (!processors.equals(Gdx.input.getInputProcessor())) {
      previous = Gdx.input.getInputProcessor();
      processors.setProcessors(feed);
      if (previous != null) {
        processors.addProcessor(previous);
      }
      Gdx.input.setInputProcessor(processors);
    }
    feed.mouseMoved(Gdx.input.getX(), Gdx.input.getY());
    if (sounds != null && sounds.device() == null) {
      ownDevice = new GdxSoundDevice();
      sounds.setDevice(ownDevice);
    }
  }

  @Override
  public void render(float delta) {
    feed.locatePointer(draw.view(), area, Gdx.graphics);
    gamepads.poll();
    loop.advance(delta);
    int width = Gdx.graphics.getBackBufferWidth();
    int height = Gdx.graphics.getBackBufferHeight();
    Gdx.gl.glViewport(0, 0, width, height);
    ScreenArea.Pixels shown = area.in(width, height);
    if (shown.isEmpty()) {
      return;
    }
    clear(shown, draw.background());
    if (renderer == null) {
      renderer = new GdxRenderer();
    }
    renderer.render(draw, draw.view(), shown.x(), shown.y(), shown.width(), shown.height());
  }

  @Override
  public void resize(int width, int height) {}

  @Override
  public void pause() {
    feed.releaseAll();
  }

  @Override
  public void resume() {}

  @Override
  public void hide() {
    if (processors.equals(Gdx.input.getInputProcessor())) {
      Gdx.input.setInputProcessor(previous);
    }
    feed.releaseAll();
    silence();
  }

  @Override
  public void dispose() {
    silence();
    if (renderer != null) {
      renderer.dispose();
      renderer = null;
    }
  }

  private void clear(ScreenArea.Pixels shown, Color background) {
    if (background.a() == 0) {
      return;
    }
    boolean part = !area.equals(ScreenArea.WHOLE);
    if (part) {
      Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
      Gdx.gl.glScissor(shown.x(), shown.y(), shown.width(), shown.height());
    }
    ScreenUtils.clear(background.r(), background.g(), background.b(), 1);
    if (part) {
      Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
    }
  }

  private void silence() {
    if (sounds != null && ownDevice != null && ownDevice.equals(sounds.device())) {
      sounds.setDevice(null);
    }
    ownDevice = null;
  }
}
