package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Paints a world's draw list: as the game would, or as a sketch when that would be too slow. */
final class Picture {
  private static final int MAX_IN_DETAIL = 3000;
  private static final long SLOW_NANOS = 60_000_000;

  final Sketch sketch = new Sketch();

  private final Java2dRenderer renderer = new Java2dRenderer();

  // Blend modes read the pixels that are there, which a window's own graphics cannot give.
  private BufferedImage buffer = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
  private int learnedShapeLimit = Integer.MAX_VALUE;
  private int slowFrames;
  private int shapes;

  /** Says whether the last frame showed nothing, as for a game with a renderer of its own. */
  boolean isBlank() {
    return shapes == 0;
  }

  boolean isSketched() {
    return shapes > Math.max(MAX_IN_DETAIL, learnedShapeLimit) || shapes > 10 * MAX_IN_DETAIL;
  }

  /** Returns the objects that drew at a pixel, topmost first. */
  List<GameObject> objectsAt(World world, Camera camera, Point2D pixel, float tolerance) {
    return renderer.objectsAt(
        world.resource(DrawList.class),
        camera.view(),
        camera.width(),
        camera.height(),
        (float) pixel.getX(),
        (float) pixel.getY(),
        tolerance);
  }

  void paint(Graphics2D g, DrawList list, View view, Color background, int width, int height) {
    // A screen that is scaled has more pixels than the component has.
    double density = Math.max(1, g.getTransform().getScaleX());
    int across = (int) Math.ceil(width * density);
    int down = (int) Math.ceil(height * density);
    if (buffer.getWidth() != across || buffer.getHeight() != down) {
      buffer = new BufferedImage(across, down, BufferedImage.TYPE_INT_RGB);
    }
    Graphics2D into = buffer.createGraphics();
    try {
      into.setColor(background);
      into.fillRect(0, 0, across, down);
      shapes = ShapeCounter.count(list, view, across, down);
      if (isSketched()) {
        sketch.draw(list, view, across, down);
        sketch.paintOnto(into);
      } else {
        paintInDetail(into, list, view);
      }
    } finally {
      into.dispose();
    }
    g.drawImage(buffer, 0, 0, width, height, null);
  }

  private void paintInDetail(Graphics2D into, DrawList list, View view) {
    long start = System.nanoTime();
    renderer.render(list, view, into, buffer.getWidth(), buffer.getHeight());
    // The cost of a shape varies widely, so the limit follows the measured time.
    long cost = System.nanoTime() - start;
    slowFrames = cost > SLOW_NANOS ? slowFrames + 1 : 0;
    if (slowFrames >= 2) {
      learnedShapeLimit = (int) (shapes * SLOW_NANOS / cost);
    }
  }
}
