package dev.orrery.tiled.internal.paint;

import dev.orrery.draw.Area;
import dev.orrery.draw.Color;
import dev.orrery.draw.Filtering;
import dev.orrery.draw.Pen;
import dev.orrery.draw.ViewPainter;
import dev.orrery.draw.VisibleArea;
import dev.orrery.tiled.internal.model.Box;
import dev.orrery.tiled.internal.model.Layer;
import dev.orrery.tiled.internal.model.LayerStyle;
import dev.orrery.tiled.internal.model.MapData;
import dev.orrery.tiled.internal.model.ObjectData;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.joml.Matrix4f;

/** Puts a map on a draw list. Its tiles are looked up when the list is rendered for a view. */
public final class MapPainter {
  private final MapData map;
  private final boolean inWorld;
  private final MapPen mapPen;
  private final List<LayerInView> layers = new ArrayList<>();
  private final Area extent;
  private long millis;
  private long work;

  /** Draws for a world: with parallax, and of the objects only chosen tiles and texts. */
  public static MapPainter forWorld(MapData map, Predicate<ObjectData> chosen) {
    return new MapPainter(map, object -> object.isDrawn() && chosen.test(object), true);
  }

  /** Draws for a picture at the map's own size: with no parallax, and with every object. */
  public static MapPainter forPicture(MapData map) {
    return new MapPainter(map, object -> true, false);
  }

  private MapPainter(MapData map, Predicate<ObjectData> drawn, boolean inWorld) {
    mapPen = new MapPen(!inWorld);
    this.map = map;
    this.inWorld = inWorld;
    for (Layer layer : map.layers()) {
      layers.add(new LayerInView(layer.style(), painterOf(layer, drawn)));
    }
    Box bounds = map.bounds();
    extent =
        new Area(
            (float) bounds.left(),
            (float) -bounds.bottom(),
            (float) bounds.right(),
            (float) -bounds.top());
  }

  private LayerPainter painterOf(Layer layer, Predicate<ObjectData> drawn) {
    if (layer instanceof Layer.OfTiles tiles) {
      return new TilePainter(map, tiles.cells(), mapPen, inWorld);
    } else if (layer instanceof Layer.OfObjects objects) {
      return new ObjectPainter(map.grid(), objects, drawn, mapPen);
    }
    return new ImagePainter((Layer.OfImage) layer, mapPen);
  }

  /**
   * Draws some of the layers.
   *
   * @param placement from the map's pixels, with y up, to the pen's space
   * @param drawLayer for the layers that name none
   * @param millis the time that animated tiles show
   */
  public void draw(
      Pen pen, Matrix4f placement, int drawLayer, Predicate<LayerStyle> shown, long millis) {
    this.millis = millis;
    mapPen.setBase(placement);
    pen.at(placement).filtering(Filtering.NEAREST);
    for (LayerInView layer : layers) {
      if (layer.style.opacity() > 0 && shown.test(layer.style)) {
        pen.layer(Objects.requireNonNullElse(layer.style.drawLayer(), drawLayer))
            .paint(layer, extent);
      }
    }
  }

  /** Returns how many rows, cells, images and objects all renderings have looked at. */
  public long work() {
    return work;
  }

  private final class LayerInView implements ViewPainter {
    private final LayerStyle style;
    private final LayerPainter content;

    LayerInView(LayerStyle style, LayerPainter content) {
      this.style = style;
      this.content = content;
    }

    @Override
    public void paint(Pen pen, VisibleArea visible) {
      double x = style.offsetX();
      double y = style.offsetY();
      if (inWorld) {
        x += (1 - style.parallaxX()) * (visible.centerX() - map.parallaxOriginX());
        y += (1 - style.parallaxY()) * (-visible.centerY() - map.parallaxOriginY());
      }
      mapPen.setShift(x, y);
      Color tint = style.tint();
      pen.color(tint.r(), tint.g(), tint.b(), tint.a() * style.opacity());
      Box inSight =
          new Box(
              visible.left() - x, -visible.top() - y, visible.right() - x, -visible.bottom() - y);
      work += content.paint(pen, inSight, visible.windowPixelsPerUnit(), millis);
    }
  }
}
