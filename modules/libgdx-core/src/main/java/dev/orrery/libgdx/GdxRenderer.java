package dev.orrery.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.Disposable;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.libgdx.internal.render.BatchSurface;

/**
 * Draws a {@link DrawList} with OpenGL. {@link WorldScreen} uses one; a game that runs its own loop
 * calls it between its own batches:
 *
 * <pre>{@code
 * batch.end();
 * renderer.render(draw, draw.view());
 * }</pre>
 *
 * <p>Create, use and dispose of it on libGDX's rendering thread. Images and fonts come from {@link
 * DrawList#assets}. An image that is missing or unreadable is a problem there, and is drawn as a
 * magenta patch. Assets that were loaded ahead or released get or lose their textures at the start
 * of the next rendering.
 */
public final class GdxRenderer implements Disposable {
  private final BatchSurface surface = new BatchSurface();

  /**
   * Creates the renderer. libGDX must be running.
   *
   * @throws IllegalStateException if OpenGL refuses the renderer's shader
   */
  public GdxRenderer() {}

  /**
   * Draws the list over what is already there, across the whole window, which the OpenGL viewport
   * must cover. The background is left to the caller.
   */
  public void render(DrawList list, View view) {
    surface.render(
        list, view, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
  }

  /**
   * Draws the list into a part of the window or of a frame buffer, as if that were the whole
   * window. Nothing is drawn outside it, and the OpenGL viewport is put back afterwards.
   *
   * @param x the left edge, in pixels of the back buffer, as {@code glViewport} takes it
   * @param y the bottom edge, from the bottom
   * @since 1.1.0
   */
  public void render(DrawList list, View view, int x, int y, int width, int height) {
    surface.render(list, view, x, y, width, height);
  }

  /** Frees the buffers and every texture that was loaded. */
  @Override
  public void dispose() {
    surface.dispose();
  }
}
