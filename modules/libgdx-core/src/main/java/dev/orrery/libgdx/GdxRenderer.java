package dev.orrery.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.Disposable;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;

/**
 * Draws a {@link DrawList} with OpenGL. {@link WorldScreen} uses one; a game that runs its own loop
 * calls it between its own batches:
 *
 * <pre>{@code
 * batch.end();
 * renderer.render(draw, draw.view());
 * }</pre>
 *
 * <p>Create, use and dispose of it on libGDX's rendering thread. Images are internal files, loaded
 * when first drawn; one that is missing or unreadable is logged and drawn as a magenta patch.
 */
public final class GdxRenderer implements Disposable {
  private final BatchSurface surface = new BatchSurface();

  /** Creates the renderer. libGDX must be running. */
  public GdxRenderer() {}

  /**
   * Draws the list over what is already there, across the whole window, which the OpenGL viewport
   * must cover. The background is left to the caller.
   */
  public void render(DrawList list, View view) {
    int width = Gdx.graphics.getBackBufferWidth();
    int height = Gdx.graphics.getBackBufferHeight();
    surface.begin(width, height);
    try {
      list.render(surface, view, width, height);
    } finally {
      surface.end();
    }
  }

  /** Frees the buffers and every texture that was loaded. */
  @Override
  public void dispose() {
    surface.dispose();
  }
}
