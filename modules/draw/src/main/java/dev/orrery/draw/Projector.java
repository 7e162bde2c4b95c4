package dev.orrery.draw;

import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.util.Arrays;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** Maps points to the pixels of one window, and hands the shapes that are in sight to a surface. */
@SuppressWarnings("EnumOrdinal") // Ordinals index arrays in memory, and are never saved.
final class Projector {
  private static final float SCREEN_WIDTH = 1280;
  private static final float SCREEN_HEIGHT = 720;
  private static final int MAX_SIDES = 256;

  final Anchor[] anchors = Anchor.values();
  final Matrix3x2f[] spaces = new Matrix3x2f[CommandList.WORLD + 1];
  int width;
  int height;
  float screenUnit;

  /** Whether points stay in world units, and nothing is out of sight. */
  boolean measuring;

  // The shape being gathered.
  int argb;
  float lineWidth;
  float glow;
  private float[] points = new float[2 * MAX_SIDES];
  private int count;

  // What the surface was last told.
  private BlendMode blend = BlendMode.NORMAL;
  private Filtering filtering = Filtering.NEAREST;
  private int colorKey = Surface.NO_COLOR_KEY;
  private @Nullable GameObject owner;

  Projector() {
    Arrays.setAll(spaces, i -> new Matrix3x2f());
  }

  void setUp(View view, int width, int height) {
    this.width = width;
    this.height = height;
    measuring = false;
    screenUnit = Math.min(width / SCREEN_WIDTH, height / SCREEN_HEIGHT);
    view.toPixels(width, height, spaces[CommandList.WORLD]);
    for (Anchor anchor : anchors) {
      spaces[anchor.ordinal()]
          .translation(anchor.x * width, (1 - anchor.y) * height)
          .scale(screenUnit, -screenUnit);
    }
  }

  void setUpForMeasuring() {
    measuring = true;
    spaces[CommandList.WORLD].identity();
  }

  void setStyle(Surface surface, BlendMode blend, Filtering filtering, @Nullable GameObject owner) {
    if (blend != this.blend) {
      this.blend = blend;
      surface.setBlend(blend);
    }
    if (filtering != this.filtering) {
      this.filtering = filtering;
      surface.setFiltering(filtering);
    }
    if (owner != this.owner) {
      this.owner = owner;
      surface.setOwner(owner);
    }
  }

  void setColorKey(Surface surface, int rgb) {
    if (rgb != colorKey) {
      colorKey = rgb;
      surface.setColorKey(rgb);
    }
  }

  void resetStyle(Surface surface) {
    setStyle(surface, BlendMode.NORMAL, Filtering.NEAREST, null);
    setColorKey(surface, Surface.NO_COLOR_KEY);
  }

  void beginShape() {
    count = 0;
  }

  void addPoint(Matrix3x2f to, float x, float y) {
    if (2 * count == points.length) {
      points = Arrays.copyOf(points, 2 * points.length);
    }
    points[2 * count] = to.m00 * x + to.m10 * y + to.m20;
    points[2 * count + 1] = to.m01 * x + to.m11 * y + to.m21;
    count++;
  }

  void setEllipse(Matrix3x2f axes) {
    float radius =
        Math.max(Math.abs(axes.m00) + Math.abs(axes.m01), Math.abs(axes.m10) + Math.abs(axes.m11));
    // With this many sides the polygon strays from the curve by a fifth of a pixel at most.
    int sides = measuring ? 32 : Math.max(8, Math.min(MAX_SIDES, (int) (5 * Math.sqrt(radius))));
    beginShape();
    while (count < sides) {
      double angle = 2 * Math.PI * count / sides;
      addPoint(axes, (float) Math.cos(angle), (float) Math.sin(angle));
    }
  }

  void setRectangle(Matrix3x2f to, float left, float bottom, float right, float top) {
    beginShape();
    addPoint(to, left, bottom);
    addPoint(to, right, bottom);
    addPoint(to, right, top);
    addPoint(to, left, top);
  }

  void dot(Surface surface, float size) {
    if (isVisible(size)) {
      surface.dot(points[0], points[1], size, argb);
    }
  }

  void stroke(Surface surface, boolean closed) {
    if (count >= 2 && isVisible(lineWidth + glow)) {
      surface.stroke(points, count, closed, lineWidth, glow, argb);
    }
  }

  void fill(Surface surface) {
    if (count >= 3 && isVisible(0)) {
      surface.fill(points, count, argb);
    }
  }

  void image(Surface surface, AssetPath image, Region region) {
    if (isVisible(0)) {
      surface.image(image, region, points, argb);
    }
  }

  boolean isVisible(float margin) {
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
        && (measuring
            || (right >= -margin
                && bottom >= -margin
                && left <= width + margin
                && top <= height + margin));
  }
}
