package dev.orrery.tiled.internal.paint;

import dev.orrery.draw.Color;
import dev.orrery.draw.Pen;
import dev.orrery.tiled.internal.model.Box;
import dev.orrery.tiled.internal.model.Grid;
import dev.orrery.tiled.internal.model.ImagePart;
import dev.orrery.tiled.internal.model.Layer;
import dev.orrery.tiled.internal.model.ObjectData;
import dev.orrery.tiled.internal.model.Tile;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;

/** Draws some objects of an object layer. */
final class ObjectPainter implements LayerPainter {
  private final Grid grid;
  private final Layer.OfObjects layer;
  private final MapPen mapPen;
  private final List<ObjectData> objects;
  private final List<Matrix3x2d> placements;
  private final BoxIndex index;
  private final IntArrayList inSight = new IntArrayList();
  private final Matrix3x2d matrix = new Matrix3x2d();

  ObjectPainter(Grid grid, Layer.OfObjects layer, Predicate<ObjectData> drawn, MapPen mapPen) {
    this.grid = grid;
    this.layer = layer;
    this.mapPen = mapPen;
    objects =
        layer.objects().stream()
            .filter(object -> object.visible() && drawn.test(object))
            .sorted(Comparator.comparingDouble(object -> layer.topDown() ? object.y() : 0))
            .toList();
    placements = objects.stream().map(object -> object.placement(grid)).toList();
    index = new BoxIndex(IntStream.range(0, objects.size()).mapToObj(this::bounds).toList());
  }

  private Box bounds(int index) {
    ObjectData object = objects.get(index);
    if (object.form() instanceof ObjectData.TileObject tileObject) {
      Tile tile = tileObject.tile().tile();
      return Stream.concat(Stream.of(tile.image()), tile.frames().stream().map(Tile.Frame::image))
          .map(image -> image.box().transformed(place(index, tileObject, image)))
          .reduce(Box.around(), Box::union);
    }
    // Text may run over its box, and the marks of shapes reach past them.
    double margin =
        object.form() instanceof ObjectData.Text text
            ? TextObjects.MAX_CHARACTER * text.data().pixelSize() * text.data().text().length()
            : ShapeOutlines.REACH;
    Box box = Box.around(object.outline()).transformed(placements.get(index));
    return box.moved(-margin, -margin).union(box.moved(margin, margin));
  }

  private Matrix3x2d place(int index, ObjectData.TileObject tileObject, ImagePart image) {
    ObjectData object = objects.get(index);
    return tileObject
        .tile()
        .intoBox(image, object.width(), object.height(), grid, matrix.set(placements.get(index)));
  }

  @Override
  public long paint(Pen pen, Box visible, double zoom, long millis) {
    long work = index.find(visible, inSight);
    Color tint = layer.style().tint();
    for (int i = 0; i < inSight.size(); i++) {
      int at = inSight.getInt(i);
      ObjectData object = objects.get(at);
      float opacity = layer.style().opacity() * object.opacity();
      if (object.form() instanceof ObjectData.TileObject tileObject) {
        ImagePart image = tileObject.tile().tile().imageAt(millis);
        pen.color(tint.r(), tint.g(), tint.b(), tint.a() * opacity);
        mapPen.image(pen, image, place(at, tileObject, image), 0, 0);
      } else if (object.form() instanceof ObjectData.Text text) {
        mapPen.enter(pen, placements.get(at), 0, 0);
        TextObjects.draw(
            pen, text.data(), (float) object.width(), (float) object.height(), opacity);
        mapPen.leave(pen);
      } else {
        pen.width(ShapeOutlines.penWidth(visible.width() * zoom, visible.height() * zoom));
        ShapeOutlines.draw(pen, mapPen, object, grid, layer.color().withAlpha(opacity));
      }
    }
    return work;
  }
}
