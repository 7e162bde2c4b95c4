package dev.orrery.libgdx.internal.render;

/**
 * Cuts a line into triangles: a solid core, and a rim on each side that fades to nothing.
 *
 * <p>Gentle bends are mitred, so that a translucent curve has no beads where its pieces meet. At a
 * sharp corner a mitre would grow a spike, so there both pieces get a round end.
 */
final class Strokes {
  /** The cosine of the sharpest bend that is mitred. */
  private static final float MIN_MITRE_COSINE = 0.3f;

  private static final int CAP_SLICES = 4;
  private static final float SLICE_COS = (float) Math.cos(Math.PI / CAP_SLICES);
  private static final float SLICE_SIN = (float) Math.sin(Math.PI / CAP_SLICES);

  private final Triangles triangles;
  private float[] directions = new float[512];
  private float core;
  private float rim;
  private float solid;
  private float clear;

  Strokes(Triangles triangles) {
    this.triangles = triangles;
  }

  /** Draws a line that is solid out to {@code core} from its middle and gone at {@code rim}. */
  void draw(float[] points, int count, boolean closed, float core, float rim, int argb) {
    this.core = core;
    this.rim = rim;
    solid = Triangles.pack(argb);
    clear = Triangles.pack(argb & 0xffffff);
    int pieces = closed ? count : count - 1;
    findDirections(points, count, pieces);
    for (int piece = 0; piece < pieces; piece++) {
      int before = closed || piece > 0 ? (piece + pieces - 1) % pieces : -1;
      int after = closed || piece < pieces - 1 ? (piece + 1) % pieces : -1;
      int end = (piece + 1) % count;
      boolean joinsBefore = before >= 0 && bend(piece, before) > MIN_MITRE_COSINE;
      boolean joinsAfter = after >= 0 && bend(piece, after) > MIN_MITRE_COSINE;
      int first = triangles.reserve(8);
      crossSection(points, piece, piece, joinsBefore ? before : piece);
      crossSection(points, end, piece, joinsAfter ? after : piece);
      for (int band = first; band < first + 3; band++) {
        triangles.quad(band, band + 1, band + 5, band + 4);
      }
      if (!joinsBefore) {
        cap(points, piece, -directions[2 * piece], -directions[2 * piece + 1]);
      }
      if (!joinsAfter) {
        cap(points, end, directions[2 * piece], directions[2 * piece + 1]);
      }
    }
  }

  private void findDirections(float[] points, int count, int pieces) {
    if (directions.length < 2 * pieces) {
      directions = new float[2 * pieces];
    }
    for (int piece = 0; piece < pieces; piece++) {
      int end = (piece + 1) % count;
      float dx = points[2 * end] - points[2 * piece];
      float dy = points[2 * end + 1] - points[2 * piece + 1];
      float length = (float) Math.sqrt(dx * dx + dy * dy);
      directions[2 * piece] = length > 0 ? dx / length : 1;
      directions[2 * piece + 1] = length > 0 ? dy / length : 0;
    }
  }

  private float bend(int a, int b) {
    return directions[2 * a] * directions[2 * b] + directions[2 * a + 1] * directions[2 * b + 1];
  }

  /** Adds four vertices across the line at a point, on the mitre between two pieces. */
  private void crossSection(float[] points, int point, int piece, int neighbour) {
    float stretch = 1 / (1 + bend(piece, neighbour));
    float nx = -(directions[2 * piece + 1] + directions[2 * neighbour + 1]) * stretch;
    float ny = (directions[2 * piece] + directions[2 * neighbour]) * stretch;
    float x = points[2 * point];
    float y = points[2 * point + 1];
    triangles.vertex(x + nx * rim, y + ny * rim, clear);
    triangles.vertex(x + nx * core, y + ny * core, solid);
    triangles.vertex(x - nx * core, y - ny * core, solid);
    triangles.vertex(x - nx * rim, y - ny * rim, clear);
  }

  /** Adds half a disc at a point, bulging in the given direction. */
  private void cap(float[] points, int point, float dx, float dy) {
    float x = points[2 * point];
    float y = points[2 * point + 1];
    int centre = triangles.reserve(1 + 2 * (CAP_SLICES + 1));
    triangles.vertex(x, y, solid);
    float rayX = dy;
    float rayY = -dx;
    for (int ray = 0; ray <= CAP_SLICES; ray++) {
      triangles.vertex(x + rayX * core, y + rayY * core, solid);
      triangles.vertex(x + rayX * rim, y + rayY * rim, clear);
      float turnedX = rayX * SLICE_COS - rayY * SLICE_SIN;
      rayY = rayX * SLICE_SIN + rayY * SLICE_COS;
      rayX = turnedX;
    }
    for (int inner = centre + 1; inner < centre + 2 * CAP_SLICES; inner += 2) {
      triangles.triangle(centre, inner, inner + 2);
      triangles.quad(inner, inner + 1, inner + 3, inner + 2);
    }
  }
}
