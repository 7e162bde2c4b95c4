package dev.orrery.draw;

import dev.orrery.world.AssetPath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Keeps every call that a back end would get in a window of 1280 by 720. */
final class RecordingSurface implements Surface {
  record Call(String kind, int argb, float width, List<Float> points) {
    float least(int axis) {
      return -most(axis, -1);
    }

    float most(int axis) {
      return most(axis, 1);
    }

    private float most(int axis, int sign) {
      float most = Float.NEGATIVE_INFINITY;
      for (int i = axis; i < points.size(); i += 2) {
        most = Math.max(most, sign * points.get(i));
      }
      return most;
    }
  }

  private final List<Call> calls = new ArrayList<>();

  static List<Call> render(DrawList list) {
    return render(list, 1280, 720);
  }

  static List<Call> render(DrawList list, int width, int height) {
    RecordingSurface surface = new RecordingSurface();
    list.render(surface, list.view(), width, height);
    return surface.calls;
  }

  @Override
  public void stroke(float[] points, int count, boolean closed, float width, float glow, int argb) {
    add(closed ? "loop" : "line", argb, width, Arrays.copyOf(points, 2 * count));
  }

  @Override
  public void fill(float[] points, int count, int argb) {
    add("fill", argb, 0, Arrays.copyOf(points, 2 * count));
  }

  @Override
  public void dot(float x, float y, float size, int argb) {
    add("dot", argb, size, x, y);
  }

  @Override
  public void image(AssetPath image, Region region, float[] corners, int argb) {
    add(image.path(), argb, 0, Arrays.copyOf(corners, 8));
  }

  private void add(String kind, int argb, float width, float... points) {
    List<Float> rounded = new ArrayList<>();
    for (float point : points) {
      rounded.add(Math.round(point * 10) / 10f);
    }
    calls.add(new Call(kind, argb, width, rounded));
  }
}
