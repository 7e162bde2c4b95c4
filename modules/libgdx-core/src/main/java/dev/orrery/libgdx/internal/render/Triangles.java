package dev.orrery.libgdx.internal.render;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.PolygonBatch;
import com.badlogic.gdx.utils.NumberUtils;

/** Gathers vertices and triangles of one texture, and hands them to a batch in runs. */
final class Triangles {
  private static final int MAX_VERTICES = 4096;
  private static final int FLOATS_PER_VERTEX = 5;
  private static final int MAX_INDICES_PER_VERTEX = 6;

  private final PolygonBatch batch;
  private final Texture white;
  private final float[] vertices = new float[MAX_VERTICES * FLOATS_PER_VERTEX];
  private final short[] indices = new short[MAX_VERTICES * MAX_INDICES_PER_VERTEX];
  private Texture texture;
  private int vertexCount;
  private int indexCount;

  Triangles(PolygonBatch batch, Texture white) {
    this.batch = batch;
    this.white = white;
    texture = white;
  }

  /** Returns a colour as libGDX stores it in a vertex: ABGR, in the bits of a float. */
  static float pack(int argb) {
    return NumberUtils.intToFloatColor(
        (argb & 0xff00ff00) | (argb >> 16 & 0xff) | (argb & 0xff) << 16);
  }

  /** Makes room for untextured vertices, and returns the index that the first will have. */
  int reserve(int count) {
    return reserve(count, white);
  }

  @SuppressWarnings("ReferenceEquality") // A texture is a handle to memory on the graphics card.
  int reserve(int count, Texture wanted) {
    if (wanted != texture || vertexCount + count > MAX_VERTICES) {
      flush();
      texture = wanted;
    }
    return vertexCount;
  }

  void vertex(float x, float y, float color) {
    vertex(x, y, color, 0.5f, 0.5f);
  }

  void vertex(float x, float y, float color, float u, float v) {
    int at = vertexCount++ * FLOATS_PER_VERTEX;
    vertices[at] = x;
    vertices[at + 1] = y;
    vertices[at + 2] = color;
    vertices[at + 3] = u;
    vertices[at + 4] = v;
  }

  void triangle(int a, int b, int c) {
    indices[indexCount++] = (short) a;
    indices[indexCount++] = (short) b;
    indices[indexCount++] = (short) c;
  }

  void quad(int a, int b, int c, int d) {
    triangle(a, b, c);
    triangle(a, c, d);
  }

  /** Has OpenGL draw all that waits here and in the batch, before its settings change. */
  void send() {
    flush();
    batch.flush();
  }

  void flush() {
    if (indexCount > 0) {
      batch.draw(texture, vertices, 0, vertexCount * FLOATS_PER_VERTEX, indices, 0, indexCount);
    }
    vertexCount = 0;
    indexCount = 0;
  }
}
