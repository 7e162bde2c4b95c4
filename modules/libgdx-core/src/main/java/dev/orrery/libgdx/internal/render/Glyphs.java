package dev.orrery.libgdx.internal.render;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.freetype.FreeType;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.LongMap;
import dev.orrery.draw.text.GlyphRun;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;

/**
 * Draws text from one texture, which FreeType fills with glyphs as they are needed, at the size
 * that they have in the window. When the texture is full, it starts again.
 */
final class Glyphs implements Disposable {
  private static final int PAGE = 2048;
  private static final float MAX_EM = 512;

  /** A glyph's place on the page, and where its top left corner is from its origin, with y up. */
  private record Glyph(int x, int y, int width, int height, int left, int top) {}

  private record Face(FreeType.Face face, LongMap<Glyph> glyphs) {}

  private static final Glyph BLANK = new Glyph(0, 0, 0, 0, 0, 0);

  private final FreeType.Library library = FreeType.initFreeType();
  private final Texture page = new Texture(PAGE, PAGE, Pixmap.Format.RGBA8888);
  private final IdentityHashMap<ByteBuffer, Face> faces = new IdentityHashMap<>();
  private final Matrix3x2f axes = new Matrix3x2f();
  private final Triangles triangles;

  // The row of the page that is being filled.
  private int rowX;
  private int rowY;
  private int rowHeight;

  Glyphs(Triangles triangles) {
    this.triangles = triangles;
    page.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
  }

  void draw(GlyphRun run, Matrix3x2fc toPixels, float color) {
    Face face = faces.computeIfAbsent(run.fontFile(), this::open);
    axes.set(toPixels);
    if (axes.m01 == 0) {
      axes.m21 = Math.round(axes.m21); // A baseline between two rows of pixels would blur.
    }
    float em =
        rasterSize(
            (float) Math.max(Math.hypot(axes.m00, axes.m01), Math.hypot(axes.m10, axes.m11)));
    axes.scale(1 / em);
    for (int i = 0; i < run.count(); i++) {
      Glyph glyph = glyph(face, run.glyph(i), Math.round(em * 64));
      if (glyph.width > 0) {
        float left = run.x(i) * em + glyph.left;
        float top = run.y(i) * em + glyph.top;
        int first = triangles.reserve(4, page);
        corner(glyph, left, top, 0, 0, color);
        corner(glyph, left, top, glyph.width, 0, color);
        corner(glyph, left, top, glyph.width, glyph.height, color);
        corner(glyph, left, top, 0, glyph.height, color);
        triangles.quad(first, first + 1, first + 2, first + 3);
      }
    }
  }

  /** Rounds to few sizes, so that zooming does not fill the page in every frame. */
  private static float rasterSize(float em) {
    float step = Math.max(0.25f, Integer.highestOneBit((int) Math.min(MAX_EM, em)) / 32f);
    return Math.max(1, Math.min(MAX_EM, Math.round(em / step) * step));
  }

  private void corner(Glyph glyph, float left, float top, int across, int down, float color) {
    float x = left + across;
    float y = top - down;
    triangles.vertex(
        axes.m00 * x + axes.m10 * y + axes.m20,
        axes.m01 * x + axes.m11 * y + axes.m21,
        color,
        (glyph.x + across) / (float) PAGE,
        (glyph.y + down) / (float) PAGE);
  }

  private Face open(ByteBuffer file) {
    byte[] content = new byte[file.capacity()];
    file.get(0, content);
    return new Face(library.newMemoryFace(content, content.length, 0), new LongMap<>());
  }

  /** The size is in 64ths of a pixel, as FreeType counts. */
  private Glyph glyph(Face face, int number, int size) {
    long key = (long) size << 32 | Integer.toUnsignedLong(number);
    Glyph glyph = face.glyphs.get(key);
    if (glyph == null) {
      int flags =
          FreeType.FT_LOAD_NO_HINTING | FreeType.FT_LOAD_NO_BITMAP | FreeType.FT_LOAD_RENDER;
      boolean rendered =
          face.face.setCharSize(0, size, 72, 72) && face.face.loadGlyph(number, flags);
      glyph = rendered ? pack(face.face.getGlyph()) : BLANK;
      face.glyphs.put(key, glyph);
    }
    return glyph;
  }

  private Glyph pack(FreeType.GlyphSlot slot) {
    FreeType.Bitmap bitmap = slot.getBitmap();
    // With a clear border, into which the filter can fade.
    int width = bitmap.getWidth() + 2;
    int height = bitmap.getRows() + 2;
    if (width == 2 || height == 2 || width > PAGE || height > PAGE) {
      return BLANK;
    }
    makeRoom(width, height);
    Pixmap pixels = new Pixmap(width, height, Pixmap.Format.RGBA8888);
    ByteBuffer to = pixels.getPixels();
    ByteBuffer coverage = bitmap.getBuffer();
    int pitch = bitmap.getPitch();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        boolean border = x == 0 || y == 0 || x == width - 1 || y == height - 1;
        int alpha = border ? 0 : coverage.get((y - 1) * pitch + x - 1) & 0xff;
        to.putInt(4 * (y * width + x), 0xffffff00 | alpha);
      }
    }
    page.draw(pixels, rowX, rowY);
    pixels.dispose();
    Glyph glyph =
        new Glyph(rowX, rowY, width, height, slot.getBitmapLeft() - 1, slot.getBitmapTop() + 1);
    rowX += width;
    rowHeight = Math.max(rowHeight, height);
    return glyph;
  }

  private void makeRoom(int width, int height) {
    if (rowX + width > PAGE) {
      rowX = 0;
      rowY += rowHeight;
      rowHeight = 0;
    }
    if (rowY + height > PAGE) {
      triangles.send(); // What waits in the batch still needs the old glyphs.
      faces.values().forEach(face -> face.glyphs.clear());
      rowX = 0;
      rowY = 0;
      rowHeight = 0;
    }
  }

  /** Closes every font. Those that are still in use are opened again when drawn. */
  void closeFonts() {
    faces.values().forEach(face -> face.face.dispose());
    faces.clear();
  }

  @Override
  public void dispose() {
    closeFonts();
    library.dispose();
    page.dispose();
  }
}
