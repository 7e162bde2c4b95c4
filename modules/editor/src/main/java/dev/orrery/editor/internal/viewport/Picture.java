package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.editor.document.Document;
import java.awt.Graphics2D;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Paints a world's draw list: as the game would, or as a sketch when that would be too slow. */
final class Picture {
  private static final int MOST_IN_DETAIL = 3000;
  private static final long SLOW_NANOS = 60_000_000;

  final Sketch sketch = new Sketch();

  private Java2dRenderer renderer = new Java2dRenderer();
  private @Nullable Path imageFolder;
  private int affordable = Integer.MAX_VALUE;
  private int slowFrames;
  private int shapes;

  /** Says whether the last frame showed nothing, as for a game with a renderer of its own. */
  boolean isBlank() {
    return shapes == 0;
  }

  boolean isSketched() {
    return shapes > Math.max(MOST_IN_DETAIL, affordable) || shapes > 10 * MOST_IN_DETAIL;
  }

  void paint(Graphics2D g, Document document, Camera camera) {
    Path folder = document.assetFolder();
    if (folder != null && !folder.equals(imageFolder)) {
      imageFolder = folder;
      renderer = new Java2dRenderer(folder);
    }
    DrawList list = document.world().resource(DrawList.class);
    // Sketching is also how the shapes are counted.
    sketch.begin(camera.width(), camera.height());
    list.render(sketch, camera.view(), camera.width(), camera.height());
    shapes = sketch.shapes();
    if (isSketched()) {
      sketch.paintOnto(g);
      return;
    }
    long start = System.nanoTime();
    renderer.render(list, camera.view(), g, camera.width(), camera.height());
    // Dots are cheap and glowing lines dear, so the limit is learnt and not fixed.
    long cost = System.nanoTime() - start;
    slowFrames = cost > SLOW_NANOS ? slowFrames + 1 : 0;
    if (slowFrames >= 2) {
      affordable = (int) (shapes * SLOW_NANOS / cost);
    }
  }
}
