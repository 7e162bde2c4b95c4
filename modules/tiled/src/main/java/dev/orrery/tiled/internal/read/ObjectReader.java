package dev.orrery.tiled.internal.read;

import com.google.common.base.Splitter;
import dev.orrery.draw.Color;
import dev.orrery.tiled.internal.model.CustomProperty;
import dev.orrery.tiled.internal.model.FlippedTile;
import dev.orrery.tiled.internal.model.ObjectData;
import dev.orrery.tiled.internal.model.TextData;
import dev.orrery.tiled.internal.syntax.Element;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads objects, and the templates and tilesets that they use. Each file is read once. */
final class ObjectReader {
  /** A template's object, and the tilesets by which its tile is found. */
  private record Template(Element object, GlobalIds ids) {}

  private final ReadContext context;
  private final Map<String, Tileset> tilesets = new HashMap<>();
  private final Map<String, Template> templates = new HashMap<>();

  ObjectReader(ReadContext context) {
    this.context = context;
  }

  /** Reads the tilesets that a map or a template lists. */
  GlobalIds readTilesets(Element owner) {
    GlobalIds ids = new GlobalIds(context);
    for (Element element : owner.children("tileset")) {
      ids.add(
          element, element.has("source") ? outside(element) : new Tileset(element, context, this));
    }
    return ids;
  }

  private Tileset outside(Element reference) {
    return tilesets.computeIfAbsent(
        context.path(reference, "source"),
        path ->
            new Tileset(
                context.parse(path, "tileset", reference.position("source")), context, this));
  }

  /** Reads a collision shape. It has no tile, so no tile can hold itself. */
  ObjectData readShape(Element element) {
    return read(element, null);
  }

  /** Reads an object of a layer, whose tile has one of the map's ids. */
  ObjectData read(Element own, @Nullable GlobalIds mapIds) {
    Template template = own.has("template") ? template(own) : null;
    Element base = template == null ? own : template.object;
    FlippedTile tile = null;
    if (mapIds != null && (own.has("gid") || base.has("gid"))) {
      Element from = own.has("gid") ? own : base;
      GlobalIds ids = own.has("gid") || template == null ? mapIds : template.ids;
      tile = ids.find((int) from.whole("gid", 0, 0xffffffffL), from.position("gid"));
    }
    Map<String, CustomProperty> properties = tile == null ? Map.of() : tile.tile().properties();
    for (Element source : template == null ? List.of(own) : List.of(base, own)) {
      properties =
          PropertyReader.inherit(
              properties, PropertyReader.read(source), own.position(), context.limits);
    }
    double width = own.number("width", base.number("width", 0));
    double height = own.number("height", base.number("height", 0));
    ObjectData.Form form =
        tile != null
            ? new ObjectData.TileObject(tile)
            : form(own).or(() -> form(base)).orElse(ObjectData.Plain.RECTANGLE);
    if (template != null) {
      int points = form instanceof ObjectData.Line line ? line.points().size() / 2 : 0;
      context.limits.addElements(
          base.children().size() + properties.size() + points, own.position());
    }
    return new ObjectData(
        own.integer("id", 0, Integer.MAX_VALUE, 0),
        own.text("name", base.text("name", "")),
        PropertyReader.className(
            own, PropertyReader.className(base, tile == null ? "" : tile.tile().className())),
        own.number("x", 0),
        own.number("y", 0),
        // Tiled once saved no size for a tile object.
        width == 0 && tile != null ? tile.tile().image().width() : width,
        height == 0 && tile != null ? tile.tile().image().height() : height,
        own.number("rotation", base.number("rotation", 0)),
        own.flag("visible", base.flag("visible", true)),
        (float) own.number("opacity", base.number("opacity", 1)),
        form,
        properties,
        own.position());
  }

  private Template template(Element user) {
    return templates.computeIfAbsent(
        context.path(user, "template"),
        path -> {
          Element file = context.parse(path, "template", user.position("template"));
          Element object = file.child("object");
          if (object == null) {
            throw file.position().error("This template has no object. Save it again in Tiled.");
          }
          return new Template(object, readTilesets(file));
        });
  }

  private static Optional<ObjectData.Form> form(Element object) {
    for (Element child : object.children()) {
      ObjectData.Form form =
          switch (child.name()) {
            case "ellipse" -> ObjectData.Plain.ELLIPSE;
            case "capsule" -> ObjectData.Plain.CAPSULE;
            case "point" -> ObjectData.Plain.POINT;
            case "polygon", "polyline" -> line(child);
            case "text" -> new ObjectData.Text(text(child));
            default -> null;
          };
      if (form != null) {
        return Optional.of(form);
      }
    }
    return Optional.empty();
  }

  private static ObjectData.Line line(Element line) {
    DoubleArrayList points = new DoubleArrayList();
    for (String pair : Splitter.onPattern("\\s+").split(line.text("points").strip())) {
      int comma = pair.indexOf(',');
      if (comma < 0) {
        throw line.wrong("points", "it must be pairs such as \"0,0 16,-8\"");
      }
      points.add(line.number("points", pair.substring(0, comma)));
      points.add(line.number("points", pair.substring(comma + 1)));
    }
    return new ObjectData.Line(points, line.name().equals("polygon"));
  }

  private static TextData text(Element text) {
    return new TextData(
        text.content(),
        text.text("fontfamily", "sans-serif"),
        text.integer("pixelsize", 1, 4096, 16),
        Objects.requireNonNullElse(text.color("color"), Color.BLACK),
        text.flag("wrap", false),
        text.flag("bold", false),
        text.flag("italic", false),
        text.flag("underline", false),
        text.flag("strikeout", false),
        share(text.choice("halign", "left", "center", "right", "justify")),
        share(text.choice("valign", "top", "center", "bottom")));
  }

  private static float share(String alignment) {
    return switch (alignment) {
      case "center" -> 0.5f;
      case "right", "bottom" -> 1;
      default -> 0;
    };
  }
}
