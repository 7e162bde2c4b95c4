package dev.orrery.draw;

import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws nothing, but notes the rectangle around all points of each owner. */
final class AreaSurface implements Surface {
  final Map<GameObject, Area> areas = new LinkedHashMap<>();

  private @Nullable GameObject owner;

  @Override
  public void setOwner(@Nullable GameObject owner) {
    this.owner = owner;
  }

  @Override
  public void stroke(float[] points, int count, boolean closed, float width, float glow, int argb) {
    fill(points, count, argb);
  }

  @Override
  public void fill(float[] points, int count, int argb) {
    for (int i = 0; i < count; i++) {
      dot(points[2 * i], points[2 * i + 1], 0, argb);
    }
  }

  @Override
  public void dot(float x, float y, float size, int argb) {
    if (owner != null) {
      areas.merge(owner, new Area(x, y, x, y), AreaSurface::around);
    }
  }

  @Override
  public void image(AssetPath image, Region region, float[] corners, int argb) {
    fill(corners, 4, argb);
  }

  private static Area around(Area a, Area b) {
    return new Area(
        Math.min(a.left(), b.left()),
        Math.min(a.bottom(), b.bottom()),
        Math.max(a.right(), b.right()),
        Math.max(a.top(), b.top()));
  }
}
