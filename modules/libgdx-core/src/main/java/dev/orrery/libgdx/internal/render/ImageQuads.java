package dev.orrery.libgdx.internal.render;

import com.badlogic.gdx.graphics.Texture;
import dev.orrery.draw.Region;

/** Draws a region of a texture so that no pixel beside the region is ever sampled. */
final class ImageQuads {
  /** OpenGL may move a corner by this much of a pixel, and then samples beyond it. */
  private static final float ROUNDING = 1 / 16f;

  private final Triangles triangles;

  ImageQuads(Triangles triangles) {
    this.triangles = triangles;
  }

  /** Pulls the edges in by a sliver, which is enough when only the nearest texel is taken. */
  void nearest(Texture texture, Textures.Image image, Region region, float[] corners, float color) {
    int width = region.widthIn(image.width());
    int height = region.heightIn(image.height());
    float insetX = inset(width, corners[2] - corners[0], corners[3] - corners[1]);
    float insetY = inset(height, corners[6] - corners[0], corners[7] - corners[1]);
    float left = (region.x() + insetX) / image.width();
    float top = (region.y() + insetY) / image.height();
    float right = (region.x() + width - insetX) / image.width();
    float bottom = (region.y() + height - insetY) / image.height();
    int first = triangles.reserve(4, texture);
    triangles.vertex(corners[0], corners[1], color, left, bottom);
    triangles.vertex(corners[2], corners[3], color, right, bottom);
    triangles.vertex(corners[4], corners[5], color, right, top);
    triangles.vertex(corners[6], corners[7], color, left, top);
    triangles.quad(first, first + 1, first + 2, first + 3);
  }

  /**
   * Draws nine pieces, of which the rim stops at the middle of the outermost texels. Pulling the
   * edges of one quad in that far would stretch and blur the whole image.
   */
  void linear(Texture texture, Textures.Image image, Region region, float[] corners, float color) {
    int width = region.widthIn(image.width());
    int height = region.heightIn(image.height());
    int first = triangles.reserve(16, texture);
    for (int row = 0; row < 4; row++) {
      float down = cut(row, height);
      float v = (region.y() + (row < 2 ? rim(height) : height - rim(height))) / image.height();
      for (int column = 0; column < 4; column++) {
        float across = cut(column, width);
        float u = (region.x() + (column < 2 ? rim(width) : width - rim(width))) / image.width();
        triangles.vertex(
            mix(mix(corners[6], corners[4], across), mix(corners[0], corners[2], across), down),
            mix(mix(corners[7], corners[5], across), mix(corners[1], corners[3], across), down),
            color,
            u,
            v);
        if (row > 0 && column > 0) {
          int last = first + 4 * row + column;
          triangles.quad(last - 5, last - 4, last, last - 1);
        }
      }
    }
  }

  private static float inset(int texels, float edgeX, float edgeY) {
    float pixels = Math.max(Math.abs(edgeX), Math.abs(edgeY));
    return Math.min(0.5f, Math.max(1 / 128f, ROUNDING * texels / pixels));
  }

  /** Half a texel, and a little for OpenGL's rounding. */
  private static float rim(int texels) {
    return texels == 1 ? 0.5f : 0.5f + 1 / 64f;
  }

  private static float cut(int index, int texels) {
    return switch (index) {
      case 0 -> 0;
      case 1 -> rim(texels) / texels;
      case 2 -> 1 - rim(texels) / texels;
      default -> 1;
    };
  }

  /** Exact at both ends, so that neighbouring tiles share their corners. */
  private static float mix(float from, float to, float share) {
    return share == 1 ? to : from + (to - from) * share;
  }
}
