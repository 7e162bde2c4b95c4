package dev.orrery.libgdx.paint;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.orrery.draw.VisibleArea;
import dev.orrery.world.AssetPath;

/**
 * What a {@link GdxPainter} draws with. It is valid only during the call.
 *
 * @since 1.1.0
 */
public interface GdxCanvas {
  /**
   * Returns a batch that has begun, with the pen's coordinates (y up), colour and blend mode. Its
   * shader, blending, colour and matrices, and the viewport, are put back after the painter. To use
   * a {@code ShapeRenderer} or a mesh, end the batch and take its projection matrix.
   */
  SpriteBatch batch();

  /**
   * Returns the texture of an image, with the pen's filtering, or a magenta one if it cannot be
   * loaded. The renderer owns it and replaces it on a reload, so ask again in each frame.
   */
  Texture texture(AssetPath image);

  /** Returns what is in sight, in the batch's coordinates. */
  VisibleArea visible();
}
