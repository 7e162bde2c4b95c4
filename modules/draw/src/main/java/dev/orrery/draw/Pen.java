package dev.orrery.draw;

import dev.orrery.draw.internal.text.TextBlock;
import dev.orrery.draw.text.TextSize;
import dev.orrery.draw.text.Typeface;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.util.Objects;
import org.joml.Matrix3x2fc;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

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
 *
 * <p>Every method that draws or measures throws {@link IllegalStateException} in {@code
 * Phase.ASYNC}. Drawing also throws while the list is rendered, unless this is the pen that a
 * {@link ViewPainter} was given.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index arrays in memory, and are never saved.
public final class Pen {
  private final DrawList list;

  /** Where a painter's pen draws; null for a pen that draws into layers. */
  private final @Nullable CommandList painted;

  private int space;
  private long order;
  private @Nullable Layer layer;
  private int argb = Color.WHITE.argb();
  private float width = 1.5f;
  private float glow;
  private Anchor align = Anchor.BOTTOM_LEFT;
  private BlendMode blend = BlendMode.NORMAL;
  private Filtering filtering = Filtering.NEAREST;
  private int colorKey = Surface.NO_COLOR_KEY;
  private @Nullable Typeface font;
  private float wrapWidth;
  private @Nullable GameObject owner;
  private @Nullable Matrix4f presented;

  // The placement: where the pen's x axis, y axis and origin lie.
  private float xx = 1;
  private float xy;
  private float yx;
  private float yy = 1;
  private float originX;
  private float originY;

  Pen(DrawList list, int space, @Nullable CommandList painted) {
    this.list = list;
    this.space = space;
    this.painted = painted;
    order = list.order(space, 0);
  }

  /**
   * Chooses the layer. Higher layers cover lower ones.
   *
   * @throws IllegalStateException if this is the pen that a {@link ViewPainter} was given
   */
  public Pen layer(int layer) {
    if (painted != null) {
      throw new IllegalStateException(
          "A painter's pen cannot change its layer. Choose the layer before calling paint(...), with one painter for each.");
    }
    order = list.order(space, layer);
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

  /**
   * Chooses how what follows mixes with what is there.
   *
   * @since 1.1.0
   */
  public Pen blend(BlendMode blend) {
    this.blend = Objects.requireNonNull(blend, "blend");
    return this;
  }

  /**
   * Chooses how images are sampled.
   *
   * @since 1.1.0
   */
  public Pen filtering(Filtering filtering) {
    this.filtering = Objects.requireNonNull(filtering, "filtering");
    return this;
  }

  /**
   * Chooses a colour that is transparent in images, or null for none.
   *
   * @since 1.1.0
   */
  public Pen colorKey(@Nullable Color key) {
    colorKey = key == null ? Surface.NO_COLOR_KEY : key.argb() & 0xffffff;
    return this;
  }

  /**
   * Chooses the font, or with null the line font. A real font has no line width and no glow.
   *
   * @since 1.1.0
   */
  public Pen font(@Nullable Typeface font) {
    this.font = font;
    return this;
  }

  /**
   * Breaks text into lines of at most this width, in the units of its size; 0 for no wrapping.
   *
   * @throws IllegalArgumentException if the width is negative or not a number
   * @since 1.1.0
   */
  public Pen wrap(float width) {
    if (!(width >= 0)) {
      throw new IllegalArgumentException(
          "Text cannot wrap at a width of "
              + width
              + ". Give a positive width, or 0 for no wrapping.");
    }
    wrapWidth = width;
    return this;
  }

  /**
   * Says for which object the pen draws, so that a click in the editor selects it; null for none.
   *
   * @since 1.1.0
   */
  public Pen owner(@Nullable GameObject owner) {
    this.owner = owner;
    return this;
  }

  /**
   * Places what follows where an object is shown in this frame, and makes it the {@link #owner}.
   *
   * @param alpha the frame's {@code alpha()}
   * @since 1.1.0
   */
  public Pen at(GameObject object, float alpha) {
    if (presented == null) {
      presented = new Matrix4f();
    }
    return at(object.transform().presentedMatrix(alpha, presented)).owner(object);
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
    CommandList commands = beginStroke(CommandList.OPEN_LINE);
    commands.add(2);
    point(commands, x0, y0);
    point(commands, x1, y1);
    return this;
  }

  /**
   * Draws a line through points given as x, y pairs.
   *
   * @throws IllegalArgumentException if the array has an odd length
   */
  public Pen polyline(float[] points) {
    int count = count(points);
    return points(beginStroke(CommandList.OPEN_LINE), points, count);
  }

  /**
   * Outlines a polygon whose corners are given as x, y pairs.
   *
   * @throws IllegalArgumentException if the array has an odd length
   */
  public Pen polygon(float[] corners) {
    int count = count(corners);
    return points(beginStroke(CommandList.CLOSED_LINE), corners, count);
  }

  /**
   * Fills a polygon, which may be concave but must not cross itself.
   *
   * @throws IllegalArgumentException if the array has an odd length
   */
  public Pen fillPolygon(float[] corners) {
    int count = count(corners);
    return points(begin(CommandList.FILLED_POLYGON), corners, count);
  }

  /** Outlines a rectangle, given by its bottom left corner and its size. */
  public Pen rectangle(float x, float y, float width, float height) {
    return corners(beginStroke(CommandList.CLOSED_LINE), x, y, width, height);
  }

  /** Fills a rectangle, given by its bottom left corner and its size. */
  public Pen fillRectangle(float x, float y, float width, float height) {
    return corners(begin(CommandList.FILLED_POLYGON), x, y, width, height);
  }

  /** Outlines a circle. */
  public Pen circle(float x, float y, float radius) {
    return axes(beginStroke(CommandList.ELLIPSE), x, y, radius);
  }

  /** Fills a circle. */
  public Pen fillCircle(float x, float y, float radius) {
    return axes(begin(CommandList.FILLED_ELLIPSE), x, y, radius);
  }

  /** Draws a small square, as wide as the pen. This is the cheapest shape: use it for particles. */
  public Pen dot(float x, float y) {
    CommandList commands = begin(CommandList.DOT);
    commands.addFloat(width);
    point(commands, x, y);
    return this;
  }

  /**
   * Writes text whose capitals are {@code size} high. {@code \n} starts a new line.
   *
   * <p>Unless a {@link #font} is chosen, it is in the built-in line font, whose letters are all
   * {@code size} apart. That font has the printable ASCII characters; accented Latin letters lose
   * their accents and anything else shows as a box.
   */
  public Pen text(CharSequence text, float x, float y, float size) {
    int length = text.length();
    TextBlock block = font == null && wrapWidth == 0 ? null : layOut(text, size);
    CommandList commands = beginStroke(block == null ? CommandList.TEXT : CommandList.TEXT_BLOCK);
    axes(commands, x, y, size);
    commands.add(align.ordinal());
    if (block != null) {
      commands.addReference(block);
      return this;
    }
    commands.add(length);
    for (int i = 0; i < length; i++) {
      commands.add(text.charAt(i));
    }
    return this;
  }

  /**
   * Returns the room that {@link #text} takes with this pen's font and wrapping. It needs no
   * display, and is the same in every back end.
   *
   * @since 1.1.0
   */
  public TextSize measure(CharSequence text, float size) {
    return layOut(text, size).size(size);
  }

  /**
   * Draws part of an image into a rectangle, given by its bottom left corner and its size. A
   * negative width or height flips it.
   */
  public Pen image(AssetPath image, Region region, float x, float y, float width, float height) {
    return corners(beginImage(image, region), x, y, width, height);
  }

  /**
   * Draws part of an image into a rectangle in one of its eight orientations, as Tiled gives them.
   *
   * @param flipX swaps left and right
   * @param flipY swaps top and bottom
   * @param flipDiagonal swaps the bottom left and top right corners, before the other two flips
   * @since 1.1.0
   */
  public Pen image(
      AssetPath image,
      Region region,
      float x,
      float y,
      float width,
      float height,
      boolean flipX,
      boolean flipY,
      boolean flipDiagonal) {
    float left = flipX ? x + width : x;
    float right = flipX ? x : x + width;
    float bottom = flipY ? y + height : y;
    float top = flipY ? y : y + height;
    CommandList commands = beginImage(image, region);
    commands.add(4);
    point(commands, flipDiagonal ? right : left, flipDiagonal ? top : bottom);
    point(commands, right, bottom);
    point(commands, flipDiagonal ? left : right, flipDiagonal ? bottom : top);
    point(commands, left, top);
    return this;
  }

  /**
   * Calls a painter at this place in the drawing order, each time the list is rendered.
   *
   * @since 1.1.0
   */
  public Pen paint(ViewPainter painter) {
    return paint(painter, null);
  }

  /**
   * Like {@link #paint(ViewPainter)}, and gives the rectangle that {@link DrawList#drawnAreas}
   * reports for the painter. It may still draw outside it.
   *
   * @since 1.1.0
   */
  public Pen paint(ViewPainter painter, @Nullable Area extent) {
    Objects.requireNonNull(painter, "painter");
    CommandList commands = beginStroke(CommandList.PAINTER);
    axes(commands, 0, 0, 1);
    commands.addReference(painter);
    commands.add(extent == null ? 0 : 1);
    if (extent != null) {
      commands.addReference(extent);
    }
    return this;
  }

  /** Makes a painter's pen ready for the next painter. */
  Pen restart(int header, int argb, Matrix3x2fc placement) {
    this.argb = argb;
    space = CommandList.space(header);
    xx = placement.m00();
    xy = placement.m01();
    yx = placement.m10();
    yy = placement.m11();
    originX = placement.m20();
    originY = placement.m21();
    blend(CommandList.blend(header)).filtering(CommandList.filtering(header));
    return colorKey(null).font(null).wrap(0).align(Anchor.BOTTOM_LEFT);
  }

  private TextBlock layOut(CharSequence text, float size) {
    return list.layouts().layOut(text, font, wrapWidth == 0 ? 0 : wrapWidth / Math.abs(size));
  }

  private CommandList beginImage(AssetPath image, Region region) {
    Objects.requireNonNull(image, "image");
    Objects.requireNonNull(region, "region");
    CommandList commands = begin(CommandList.IMAGE);
    commands.addReference(image);
    commands.addReference(region);
    commands.add(colorKey);
    return commands;
  }

  private CommandList begin(int kind) {
    CommandList commands = painted;
    if (commands == null) {
      if (layer == null || layer.order != order) {
        layer = list.layer(order);
      }
      commands = list.commandsFor(layer);
    }
    commands.begin(kind, space, blend, filtering, argb, list.isTrackingOwners() ? owner : null);
    return commands;
  }

  private CommandList beginStroke(int kind) {
    CommandList commands = begin(kind);
    commands.addFloat(width);
    commands.addFloat(glow);
    return commands;
  }

  private static int count(float[] points) {
    if (points.length % 2 != 0) {
      throw new IllegalArgumentException(
          "A shape was given %d numbers. Points are x, y pairs, so give an even number."
              .formatted(points.length));
    }
    return points.length / 2;
  }

  private Pen points(CommandList commands, float[] points, int count) {
    commands.add(count);
    for (int i = 0; i < count; i++) {
      point(commands, points[2 * i], points[2 * i + 1]);
    }
    return this;
  }

  private Pen corners(CommandList commands, float x, float y, float width, float height) {
    commands.add(4);
    point(commands, x, y);
    point(commands, x + width, y);
    point(commands, x + width, y + height);
    point(commands, x, y + height);
    return this;
  }

  /** Records a point and two axes from it, which carry any rotation, stretch or flip. */
  private Pen axes(CommandList commands, float x, float y, float length) {
    point(commands, x, y);
    commands.addFloat(xx * length);
    commands.addFloat(xy * length);
    commands.addFloat(yx * length);
    commands.addFloat(yy * length);
    return this;
  }

  private void point(CommandList commands, float x, float y) {
    commands.addFloat(originX + xx * x + yx * y);
    commands.addFloat(originY + xy * x + yy * y);
  }
}
