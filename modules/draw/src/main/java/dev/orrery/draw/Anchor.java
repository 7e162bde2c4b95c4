package dev.orrery.draw;

/**
 * One of nine points of a box: the origin of a screen pen, or the point by which text is placed.
 *
 * <pre>{@code
 * Pen corner = draw.screenPen(Anchor.TOP_RIGHT).align(Anchor.TOP_RIGHT);
 * corner.text("WAVE 3", -20, -20, 16); // 20 units in from the top right corner
 * }</pre>
 */
public enum Anchor {
  TOP_LEFT(0, 1),
  TOP(0.5f, 1),
  TOP_RIGHT(1, 1),
  LEFT(0, 0.5f),
  CENTER(0.5f, 0.5f),
  RIGHT(1, 0.5f),
  BOTTOM_LEFT(0, 0),
  BOTTOM(0.5f, 0),
  BOTTOM_RIGHT(1, 0);

  // Fractions of the box, from its bottom left corner.
  final float x;
  final float y;

  Anchor(float x, float y) {
    this.x = x;
    this.y = y;
  }
}
