package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.Region;
import dev.orrery.draw.Surface;
import dev.orrery.draw.View;
import dev.orrery.world.AssetPath;

/** Counts the shapes of a draw list that are in sight. */
final class ShapeCounter implements Surface {
  private int shapes;

  private ShapeCounter() {}

  static int count(DrawList list, View view, int width, int height) {
    ShapeCounter counter = new ShapeCounter();
    list.render(counter, view, width, height);
    return counter.shapes;
  }

  @Override
  public void stroke(float[] points, int count, boolean closed, float width, float glow, int argb) {
    shapes++;
  }

  @Override
  public void fill(float[] points, int count, int argb) {
    shapes++;
  }

  @Override
  public void dot(float x, float y, float size, int argb) {
    shapes++;
  }

  @Override
  public void image(AssetPath image, Region region, float[] corners, int argb) {
    shapes++;
  }
}
