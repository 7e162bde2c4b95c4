package dev.orrery.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.Screen;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.input.Input;
import dev.orrery.world.FixedStepLoop;
import dev.orrery.world.World;
import org.jspecify.annotations.Nullable;

/**
 * Runs a world as a libGDX screen: feeds it input, steps it at a fixed rate and shows its draw
 * list.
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
  private final Input input;
  private final InputFeed feed;
  private final InputMultiplexer processors = new InputMultiplexer();
  private @Nullable InputProcessor previous;
  private @Nullable GdxRenderer renderer;

  /** Runs a world at 60 steps a second. */
  public WorldScreen(World world) {
    this(world, new FixedStepLoop(world, 1 / 60f));
  }

  /** Runs a world with your own loop, which must be one for that world. */
  public WorldScreen(World world, FixedStepLoop loop) {
    this.loop = loop;
    draw = world.resource(DrawList.class);
    input = world.resource(Input.class);
    feed = new InputFeed(input);
  }

  /** Returns what feeds the world's input, for a game that sets up its own processors. */
  public final InputProcessor inputProcessor() {
    return feed;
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
  }

  @Override
  public void render(float delta) {
    feed.locatePointer(draw.view(), Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
    loop.advance(delta);
    Gdx.gl.glViewport(0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    Color background = draw.background();
    if (background.a() > 0) {
      ScreenUtils.clear(background.r(), background.g(), background.b(), 1);
    }
    if (renderer == null) {
      renderer = new GdxRenderer();
    }
    renderer.render(draw, draw.view());
  }

  @Override
  public void resize(int width, int height) {}

  @Override
  public void pause() {
    input.releaseAll();
  }

  @Override
  public void resume() {}

  @Override
  public void hide() {
    if (processors.equals(Gdx.input.getInputProcessor())) {
      Gdx.input.setInputProcessor(previous);
    }
    input.releaseAll();
  }

  @Override
  public void dispose() {
    if (renderer != null) {
      renderer.dispose();
      renderer = null;
    }
  }
}
