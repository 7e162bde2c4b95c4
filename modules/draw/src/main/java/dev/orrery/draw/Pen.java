package dev.orrery.draw;

import dev.orrery.world.AssetPath;
import java.util.Objects;
import org.joml.Matrix4fc;

/**
 * Draws into a {@link DrawList}, with a layer, a style and a placement that it remembers.
 *
 * <pre>{@code
 * Pen pen = draw.pen().layer(2).color(Color.rgb(0xffcc00)).width(2).glow(8);
 * pen.at(x, y, heading, 1).polygon(hull).circle(0, 0, 1.5f);
 * pen.align(Anchor.CENTER).text("SHIELD", 0, -2, 0.5f);
 * }</pre>
 *
 * <p>A new pen is white, 1.5 wide and on layer 0, has no glow, sits at the origin and places text
 * by its bottom left corner. Pens do not affect each other. Keep one in a field (a {@code
 * transient} one in a component) and drawing allocates nothing. Arrays and text are copied.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index arrays in memory, and are never saved.
public final class Pen {
  private final DrawList list;
  private final int space;
  private Layer layer;
  private int argb = Color.WHITE.argb();
  private float width = 1.5f;
  private float glow;
  private Anchor align = Anchor.BOTTOM_LEFT;

  // The placement: where the pen's x axis, y axis and origin lie.
  private float xx = 1;
  private float xy;
  private float yx;
  private float yy = 1;
  private float originX;
  private float originY;

  Pen(DrawList list, int space) {
    this.list = list;
    this.space = space;
    layer = list.layer(space, 0);
  }

  /** Chooses the layer. Higher layers cover lower ones. */
  public Pen layer(int layer) {
    this.layer = list.layer(space, layer);
    return this;
  }

  /** Chooses the colour, which also tints images. */
  public Pen color(Color color) {
    argb = color.argb();
    return this;
  }

  /** Chooses the colour without making a {@link Color}, for one that changes every frame. */
  public Pen color(float r, float g, float b, float a) {
    argb = Color.argb(r, g, b, a);
    return this;
  }

  /** Chooses the width of lines and letters, in screen units: zooming does not change it. */
  public Pen width(float width) {
    this.width = width;
    return this;
  }

  /** Gives lines and letters a halo that reaches this many screen units; 0 for none. */
  public Pen glow(float reach) {
    glow = reach;
    return this;
  }

  /** Chooses which point of a text lands on the position given to {@link #text}. */
  public Pen align(Anchor point) {
    align = Objects.requireNonNull(point, "point");
    return this;
  }

  /** Places what follows: scaled, then turned anticlockwise, then moved to a point. */
  public Pen at(float x, float y, float radians, float scale) {
    xx = (float) Math.cos(radians) * scale;
    xy = (float) Math.sin(radians) * scale;
    yx = -xy;
    yy = xx;
    originX = x;
    originY = y;
    return this;
  }

  /** Places what follows by a transform, such as an object's global one. Depth is ignored. */
  public Pen at(Matrix4fc transform) {
    xx = transform.m00();
    xy = transform.m01();
    yx = transform.m10();
    yy = transform.m11();
    originX = transform.m30();
    originY = transform.m31();
    return this;
  }

  /** Draws a straight line. */
  public Pen line(float x0, float y0, float x1, float y1) {
    Tape tape = beginStroke(Tape.OPEN_LINE);
    tape.add(2);
    point(tape, x0, y0);
    point(tape, x1, y1);
    return this;
  }

  /** Draws a line through points given as x, y pairs. */
  public Pen polyline(float[] points) {
    int count = count(points);
    return points(beginStroke(Tape.OPEN_LINE), points, count);
  }

  /** Outlines a polygon whose corners are given as x, y pairs. */
  public Pen polygon(float[] corners) {
    int count = count(corners);
    return points(beginStroke(Tape.CLOSED_LINE), corners, count);
  }

  /** Fills a polygon, which may be concave but must not cross itself. */
  public Pen fillPolygon(float[] corners) {
    int count = count(corners);
    return points(begin(Tape.FILLED_POLYGON), corners, count);
  }

  /** Outlines a rectangle, given by its bottom left corner and its size. */
  public Pen rectangle(float x, float y, float width, float height) {
    return corners(beginStroke(Tape.CLOSED_LINE), x, y, width, height);
  }

  /** Fills a rectangle, given by its bottom left corner and its size. */
  public Pen fillRectangle(float x, float y, float width, float height) {
    return corners(begin(Tape.FILLED_POLYGON), x, y, width, height);
  }

  /** Outlines a circle. */
  public Pen circle(float x, float y, float radius) {
    return axes(beginStroke(Tape.ELLIPSE), x, y, radius);
  }

  /** Fills a circle. */
  public Pen fillCircle(float x, float y, float radius) {
    return axes(begin(Tape.FILLED_ELLIPSE), x, y, radius);
  }

  /** Draws a small square, as wide as the pen. This is the cheapest shape: use it for particles. */
  public Pen dot(float x, float y) {
    Tape tape = begin(Tape.DOT);
    tape.addFloat(width);
    point(tape, x, y);
    return this;
  }

  /**
   * Writes text in the built-in line font, whose capitals are {@code size} high and whose letters
   * are all {@code size} apart. {@code \n} starts a new line. The font has the printable ASCII
   * characters; accented Latin letters lose their accents and anything else shows as a box.
   */
  public Pen text(CharSequence text, float x, float y, float size) {
    int length = text.length();
    Tape tape = beginStroke(Tape.TEXT);
    axes(tape, x, y, size);
    tape.add(align.ordinal());
    tape.add(length);
    for (int i = 0; i < length; i++) {
      tape.add(text.charAt(i));
    }
    return this;
  }

  /**
   * Draws part of an image into a rectangle, given by its bottom left corner and its size. A
   * negative width or height flips it.
   */
  public Pen image(AssetPath image, Region region, float x, float y, float width, float height) {
    Objects.requireNonNull(image, "image");
    Objects.requireNonNull(region, "region");
    Tape tape = begin(Tape.IMAGE);
    tape.addReference(image);
    tape.addReference(region);
    return corners(tape, x, y, width, height);
  }

  private Tape begin(int kind) {
    Tape tape = list.tape(layer);
    tape.begin(kind, space, argb);
    return tape;
  }

  private Tape beginStroke(int kind) {
    Tape tape = begin(kind);
    tape.addFloat(width);
    tape.addFloat(glow);
    return tape;
  }

  private static int count(float[] points) {
    if (points.length % 2 != 0) {
      throw new IllegalArgumentException(
          "A shape was given %d numbers. Points are x, y pairs, so give an even number."
              .formatted(points.length));
    }
    return points.length / 2;
  }

  private Pen points(Tape tape, float[] points, int count) {
    tape.add(count);
    for (int i = 0; i < count; i++) {
      point(tape, points[2 * i], points[2 * i + 1]);
    }
    return this;
  }

  private Pen corners(Tape tape, float x, float y, float width, float height) {
    tape.add(4);
    point(tape, x, y);
    point(tape, x + width, y);
    point(tape, x + width, y + height);
    point(tape, x, y + height);
    return this;
  }

  /** Records a point and two axes from it, which carry any rotation, stretch or flip. */
  private Pen axes(Tape tape, float x, float y, float length) {
    point(tape, x, y);
    tape.addFloat(xx * length);
    tape.addFloat(xy * length);
    tape.addFloat(yx * length);
    tape.addFloat(yy * length);
    return this;
  }

  private void point(Tape tape, float x, float y) {
    tape.addFloat(originX + xx * x + yx * y);
    tape.addFloat(originY + xy * x + yy * y);
  }
}
