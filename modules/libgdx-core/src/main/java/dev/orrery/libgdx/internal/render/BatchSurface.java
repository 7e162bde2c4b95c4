package dev.orrery.libgdx.internal.render;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.PolygonSpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.EarClippingTriangulator;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.SharedLibraryLoadRuntimeException;
import com.badlogic.gdx.utils.ShortArray;
import dev.orrery.draw.BlendMode;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Filtering;
import dev.orrery.draw.Region;
import dev.orrery.draw.Surface;
import dev.orrery.draw.View;
import dev.orrery.draw.ViewPainter;
import dev.orrery.draw.VisibleArea;
import dev.orrery.draw.text.GlyphRun;
import dev.orrery.libgdx.paint.GdxPainter;
import dev.orrery.world.AssetPath;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/** Sends everything through one batch of triangles, so that shapes and images keep their order. */
public final class BatchSurface implements Surface, Disposable {
  private final ShaderProgram shader = Blending.premultiplyingShader();
  private final PolygonSpriteBatch batch = new PolygonSpriteBatch(32_000, 64_000, shader);
  private final Texture white = onePixel(Color.WHITE);
  private final Texture magenta = onePixel(Color.MAGENTA);
  private final Textures.Image missing = new Textures.Image(magenta, 1, 1);
  private final Triangles triangles = new Triangles(batch, white);
  private final Strokes strokes = new Strokes(triangles);
  private final ImageQuads quads = new ImageQuads(triangles);
  private final EarClippingTriangulator triangulator = new EarClippingTriangulator();
  private final Matrix4 projection = new Matrix4();
  private final TextureSets textureSets = new TextureSets();
  private final Set<ByteBuffer> refusedFonts = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Viewport outer = new Viewport();
  private final Viewport beforePainter = new Viewport();

  // Made when first needed.
  private @Nullable Glyphs glyphs;
  private @Nullable PainterCanvas canvas;

  private BlendMode blend = BlendMode.NORMAL;
  private Filtering filtering = Filtering.NEAREST;
  private int colorKey = NO_COLOR_KEY;

  /** Draws into a rectangle of what OpenGL draws to. */
  public void render(DrawList list, View view, int x, int y, int width, int height) {
    if (width > 0 && height > 0) {
      outer.remember();
      Gdx.gl.glViewport(x, y, width, height);
      try {
        render(list, view, width, height);
      } finally {
        outer.restore();
      }
    }
  }

  /** Draws into the present viewport, which has this size. */
  public void render(DrawList list, View view, int width, int height) {
    if (textureSets.select(list)) {
      refusedFonts.clear();
      if (glyphs != null) {
        glyphs.closeFonts();
      }
    }
    batch.setProjectionMatrix(projection.setToOrtho(0, width, height, 0, -1, 1));
    Blending.apply(batch, blend, true);
    batch.begin();
    try {
      list.render(this, view, width, height);
    } finally {
      triangles.flush();
      batch.end();
    }
  }

  @Override
  public void setBlend(BlendMode blend) {
    this.blend = blend;
    triangles.flush();
    Blending.apply(batch, blend, true);
  }

  @Override
  public void setFiltering(Filtering filtering) {
    this.filtering = filtering;
  }

  @Override
  public void setColorKey(int rgb) {
    colorKey = rgb;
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
    Textures textures = textureSets.current();
    Textures.Image found = textures.get(image, colorKey);
    Texture texture = found.texture();
    float color = Triangles.pack(argb);
    if (texture == null || !region.fits(found.width(), found.height())) {
      if (texture != null) {
        textures.assets.report(
            image,
            "A region lies outside the image, which is "
                + found.width()
                + " by "
                + found.height()
                + " pixels.");
      }
      quads.nearest(magenta, missing, Region.WHOLE, corners, color);
    } else if (filtering == Filtering.LINEAR) {
      quads.linear(filtered(texture, batch), found, region, corners, color);
    } else {
      quads.nearest(filtered(texture, batch), found, region, corners, color);
    }
  }

  @Override
  public boolean glyphs(GlyphRun run, Matrix3x2fc toPixels, int argb) {
    if (refusedFonts.contains(run.fontFile())) {
      return false;
    }
    try {
      if (glyphs == null) {
        glyphs = new Glyphs(triangles);
      }
      glyphs.draw(run, toPixels, Triangles.pack(argb));
      return true;
    } catch (GdxRuntimeException | SharedLibraryLoadRuntimeException e) {
      refusedFonts.add(run.fontFile());
      textureSets
          .current()
          .assets
          .report(
              new AssetPath("FreeType"),
              "Text is drawn in the line font. Check the font, and that the game depends on gdx-freetype-platform ("
                  + e.getMessage()
                  + ").");
      return false;
    }
  }

  @Override
  public boolean paint(ViewPainter painter, Matrix3x2fc toPixels, VisibleArea visible, int argb) {
    if (!(painter instanceof GdxPainter own)) {
      return false;
    }
    if (canvas == null) {
      canvas = new PainterCanvas(shader, this::textureForPainter);
    }
    triangles.flush();
    batch.end();
    beforePainter.remember();
    try {
      canvas.run(own, projection, toPixels, visible, argb, blend);
    } finally {
      beforePainter.restore();
      batch.begin();
    }
    return true;
  }

  private Texture textureForPainter(AssetPath image, Batch paintersBatch) {
    Texture texture = textureSets.current().get(image, NO_COLOR_KEY).texture();
    return texture == null ? magenta : filtered(texture, paintersBatch);
  }

  /** The filter belongs to the texture, so what waits in a batch is drawn before it changes. */
  private Texture filtered(Texture texture, Batch drawing) {
    TextureFilter wanted =
        filtering == Filtering.LINEAR ? TextureFilter.Linear : TextureFilter.Nearest;
    if (texture.getMagFilter() != wanted) {
      triangles.flush();
      drawing.flush();
      texture.setFilter(wanted, wanted);
    }
    return texture;
  }

  @Override
  public void dispose() {
    Stream.of(batch, shader, white, magenta, textureSets, glyphs, canvas)
        .filter(Objects::nonNull)
        .forEach(Disposable::dispose);
  }

  private static Texture onePixel(Color color) {
    Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
    pixel.setColor(color);
    pixel.fill();
    Texture texture = new Texture(pixel);
    pixel.dispose();
    return texture;
  }

  private static int faded(int argb, float opacity) {
    return (int) ((argb >>> 24) * opacity) << 24 | (argb & 0xffffff);
  }
}
