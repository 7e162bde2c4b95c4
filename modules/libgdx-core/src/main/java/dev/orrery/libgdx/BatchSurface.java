package dev.orrery.libgdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.PolygonSpriteBatch;
import com.badlogic.gdx.math.EarClippingTriangulator;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ShortArray;
import dev.orrery.draw.Region;
import dev.orrery.draw.Surface;
import dev.orrery.world.AssetPath;

/** Sends everything through one batch of triangles, so that shapes and images keep their order. */
final class BatchSurface implements Surface, Disposable {
  private static final int MAGENTA = 0xffff00ff;

  private final PolygonSpriteBatch batch = new PolygonSpriteBatch(32_000, 64_000, null);
  private final Textures textures = new Textures();
  private final Triangles triangles = new Triangles(batch, textures.white());
  private final Strokes strokes = new Strokes(triangles);
  private final EarClippingTriangulator triangulator = new EarClippingTriangulator();
  private final Matrix4 projection = new Matrix4();

  void begin(int width, int height) {
    batch.setProjectionMatrix(projection.setToOrtho(0, width, height, 0, 0, 1));
    batch.begin();
  }

  void end() {
    triangles.flush();
    batch.end();
  }

  @Override
  public void stroke(float[] points, int count, boolean closed, float width, float glow, int argb) {
    if (glow > 0) {
      strokes.draw(points, count, closed, 0, width / 2 + glow, faded(argb, 0.14f));
      strokes.draw(points, count, closed, 0, width / 2 + glow * 0.4f, faded(argb, 0.25f));
    }
    // An edge that fades over one pixel is smooth without multisampling.
    strokes.draw(points, count, closed, width / 2 - 0.5f, width / 2 + 0.5f, argb);
  }

  @Override
  public void fill(float[] points, int count, int argb) {
    float color = Triangles.pack(argb);
    ShortArray corners = triangulator.computeTriangles(points, 0, 2 * count);
    for (int i = 0; i < corners.size; i += 3) {
      int first = triangles.reserve(3);
      for (int k = 0; k < 3; k++) {
        int corner = corners.get(i + k);
        triangles.vertex(points[2 * corner], points[2 * corner + 1], color);
      }
      triangles.triangle(first, first + 1, first + 2);
    }
  }

  @Override
  public void dot(float x, float y, float size, int argb) {
    float color = Triangles.pack(argb);
    float half = size / 2;
    int first = triangles.reserve(4);
    triangles.vertex(x - half, y - half, color);
    triangles.vertex(x + half, y - half, color);
    triangles.vertex(x + half, y + half, color);
    triangles.vertex(x - half, y + half, color);
    triangles.quad(first, first + 1, first + 2, first + 3);
  }

  @Override
  public void image(AssetPath image, Region region, float[] corners, int argb) {
    Texture texture = textures.get(image);
    if (texture == null || !region.fits(texture.getWidth(), texture.getHeight())) {
      fill(corners, 4, MAGENTA);
      return;
    }
    int width = texture.getWidth();
    int height = texture.getHeight();
    float left = (float) region.x() / width;
    float top = (float) region.y() / height;
    float right = (float) (region.x() + region.widthIn(width)) / width;
    float bottom = (float) (region.y() + region.heightIn(height)) / height;
    float color = Triangles.pack(argb);
    int first = triangles.reserve(4, texture);
    triangles.vertex(corners[0], corners[1], color, left, bottom);
    triangles.vertex(corners[2], corners[3], color, right, bottom);
    triangles.vertex(corners[4], corners[5], color, right, top);
    triangles.vertex(corners[6], corners[7], color, left, top);
    triangles.quad(first, first + 1, first + 2, first + 3);
  }

  @Override
  public void dispose() {
    batch.dispose();
    textures.dispose();
  }

  private static int faded(int argb, float opacity) {
    return (int) ((argb >>> 24) * opacity) << 24 | (argb & 0xffffff);
  }
}
