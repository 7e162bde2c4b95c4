package dev.orrery.draw;

import dev.orrery.world.AssetPath;
import java.util.Arrays;
import org.joml.Matrix3x2f;

/** Turns recorded commands into pixels and the four calls of a {@link Surface}. */
@SuppressWarnings("EnumOrdinal") // Ordinals index arrays in memory, and are never saved.
final class Playback {
  private static final float SCREEN_WIDTH = 1280;
  private static final float SCREEN_HEIGHT = 720;
  private static final int MOST_SIDES = 256;

  private final Anchor[] anchors = Anchor.values();
  private final Matrix3x2f[] spaces = new Matrix3x2f[Tape.WORLD + 1];
  private final Matrix3x2f axes = new Matrix3x2f();
  private float[] points = new float[2 * MOST_SIDES];
  private int count;
  private int width;
  private int height;
  private float screenUnit;

  // The command being read.
  private Tape tape = new Tape();
  private int cursor;
  private Matrix3x2f space = new Matrix3x2f();
  private int argb;
  private float lineWidth;
  private float glow;

  Playback() {
    Arrays.setAll(spaces, i -> new Matrix3x2f());
  }

  void aim(View view, int width, int height) {
    this.width = width;
    this.height = height;
    screenUnit = Math.min(width / SCREEN_WIDTH, height / SCREEN_HEIGHT);
    view.toPixels(width, height, spaces[Tape.WORLD]);
    for (Anchor anchor : anchors) {
      spaces[anchor.ordinal()]
          .translation(anchor.x * width, (1 - anchor.y) * height)
          .scale(screenUnit, -screenUnit);
    }
  }

  void play(Tape tape, Surface surface) {
    this.tape = tape;
    cursor = 0;
    while (cursor < tape.size()) {
      int header = nextInt();
      int kind = Tape.kind(header);
      space = spaces[Tape.space(header)];
      argb = nextInt();
      switch (kind) {
        case Tape.DOT -> dot(surface);
        case Tape.OPEN_LINE, Tape.CLOSED_LINE -> {
          readStyle();
          readPoints();
          stroke(surface, kind == Tape.CLOSED_LINE);
        }
        case Tape.FILLED_POLYGON -> {
          readPoints();
          fill(surface);
        }
        case Tape.ELLIPSE -> {
          readStyle();
          readEllipse();
          stroke(surface, true);
        }
        case Tape.FILLED_ELLIPSE -> {
          readEllipse();
          fill(surface);
        }
        case Tape.TEXT -> text(surface);
        case Tape.IMAGE -> image(surface);
        default -> throw new AssertionError(kind);
      }
    }
  }

  private void dot(Surface surface) {
    float size = Math.max(1, nextFloat() * screenUnit);
    count = 0;
    addPoint(space, nextFloat(), nextFloat());
    if (isVisible(size)) {
      surface.dot(points[0], points[1], size, argb);
    }
  }

  private void stroke(Surface surface, boolean closed) {
    if (count >= 2 && isVisible(lineWidth + glow)) {
      surface.stroke(points, count, closed, lineWidth, glow, argb);
    }
  }

  private void fill(Surface surface) {
    if (count >= 3 && isVisible(0)) {
      surface.fill(points, count, argb);
    }
  }

  private void image(Surface surface) {
    AssetPath image = (AssetPath) tape.reference(cursor++);
    Region region = (Region) tape.reference(cursor++);
    readPoints();
    if (isVisible(0)) {
      surface.image(image, region, points, argb);
    }
  }

  private void text(Surface surface) {
    readStyle();
    readAxes();
    Anchor align = anchors[nextInt()];
    int length = nextInt();
    int end = cursor + length;
    int lines = 0;
    for (int i = cursor; i <= end; i = lineEnd(i, end) + 1) {
      lines++;
    }
    float blockHeight = 1 + (lines - 1) * StrokeFont.LINE_HEIGHT;
    float baseline = (1 - align.y) * blockHeight - 1;
    for (int start = cursor; start <= end; ) {
      int stop = lineEnd(start, end);
      float left = -align.x * (stop - start - StrokeFont.GAP);
      for (int i = start; i < stop; i++) {
        letter(surface, (char) tape.word(i), left + (i - start), baseline);
      }
      baseline -= StrokeFont.LINE_HEIGHT;
      start = stop + 1;
    }
    cursor = end;
  }

  private int lineEnd(int start, int end) {
    int i = start;
    while (i < end && tape.word(i) != '\n') {
      i++;
    }
    return i;
  }

  private void letter(Surface surface, char letter, float x, float y) {
    String glyph = StrokeFont.glyph(letter);
    count = 0;
    for (int i = 0; i < glyph.length(); ) {
      if (glyph.charAt(i) == ' ') {
        stroke(surface, false);
        count = 0;
        i++;
      } else {
        addPoint(axes, x + StrokeFont.x(glyph.charAt(i)), y + StrokeFont.y(glyph.charAt(i + 1)));
        i += 2;
      }
    }
    stroke(surface, false);
  }

  private void readStyle() {
    lineWidth = Math.max(1, nextFloat() * screenUnit);
    glow = Math.max(0, nextFloat() * screenUnit);
  }

  private void readPoints() {
    int total = nextInt();
    if (points.length < 2 * total) {
      points = new float[2 * total];
    }
    count = 0;
    while (count < total) {
      addPoint(space, nextFloat(), nextFloat());
    }
  }

  private void readAxes() {
    float x = nextFloat();
    float y = nextFloat();
    axes.set(nextFloat(), nextFloat(), nextFloat(), nextFloat(), x, y).mulLocal(space);
  }

  private void readEllipse() {
    readAxes();
    float radius =
        Math.max(Math.abs(axes.m00) + Math.abs(axes.m01), Math.abs(axes.m10) + Math.abs(axes.m11));
    // With this many sides the polygon strays from the curve by a fifth of a pixel at most.
    int sides = Math.max(8, Math.min(MOST_SIDES, (int) (5 * Math.sqrt(radius))));
    count = 0;
    while (count < sides) {
      double angle = 2 * Math.PI * count / sides;
      addPoint(axes, (float) Math.cos(angle), (float) Math.sin(angle));
    }
  }

  private void addPoint(Matrix3x2f to, float x, float y) {
    points[2 * count] = to.m00 * x + to.m10 * y + to.m20;
    points[2 * count + 1] = to.m01 * x + to.m11 * y + to.m21;
    count++;
  }

  private boolean isVisible(float margin) {
    float left = points[0];
    float right = left;
    float top = points[1];
    float bottom = top;
    for (int i = 1; i < count; i++) {
      left = Math.min(left, points[2 * i]);
      right = Math.max(right, points[2 * i]);
      top = Math.min(top, points[2 * i + 1]);
      bottom = Math.max(bottom, points[2 * i + 1]);
    }
    return Float.isFinite(right - left + bottom - top + margin)
        && right >= -margin
        && bottom >= -margin
        && left <= width + margin
        && top <= height + margin;
  }

  private int nextInt() {
    return tape.word(cursor++);
  }

  private float nextFloat() {
    return Float.intBitsToFloat(nextInt());
  }
}
