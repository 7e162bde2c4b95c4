package dev.orrery.draw;

/**
 * Draws when the list is rendered, and so knows what is in sight, also in the editor's view. Hand
 * it to {@link Pen#paint}.
 *
 * <pre>{@code
 * ViewPainter grid = (pen, visible) -> {
 *   for (int x = (int) visible.left(); x <= visible.right(); x++) {
 *     pen.line(x, visible.bottom(), x, visible.top());
 *   }
 * };
 * }</pre>
 *
 * @since 1.1.0
 */
@FunctionalInterface
public interface ViewPainter {
  /**
   * Draws for one view. It is called once for each rendering, and must not change the world.
   *
   * @param pen has the placement, colour, width, glow, blend mode, filtering and owner of the pen
   *     that was given this painter; it is valid only during the call
   */
  void paint(Pen pen, VisibleArea visible);
}
