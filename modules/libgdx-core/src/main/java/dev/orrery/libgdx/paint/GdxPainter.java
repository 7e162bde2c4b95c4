package dev.orrery.libgdx.paint;

import dev.orrery.draw.Pen;
import dev.orrery.draw.ViewPainter;
import dev.orrery.draw.VisibleArea;

/**
 * Draws with libGDX itself, at its place in the layer order. Hand it to {@link Pen#paint}.
 *
 * <pre>{@code
 * GdxPainter water = canvas -> {
 *   canvas.batch().setShader(ripples);
 *   canvas.batch().draw(canvas.texture(WATER), -4, -1, 8, 2);
 * };
 * pen.layer(3).at(owner(), frame.alpha()).paint(water);
 * }</pre>
 *
 * @since 1.1.0
 */
@FunctionalInterface
public interface GdxPainter extends ViewPainter {
  /** Draws in a libGDX window, on its rendering thread. It must not change the world. */
  void paint(GdxCanvas canvas);

  /**
   * Draws a stand-in where there is no OpenGL: in the editor and in PNG files. By default, none.
   */
  @SuppressWarnings("FunctionalInterfaceMethodChanged") // A lambda is the libGDX method.
  @Override
  default void paint(Pen pen, VisibleArea visible) {}
}
