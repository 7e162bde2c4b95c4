package dev.orrery.tiled.internal.read;

import dev.orrery.draw.Color;
import dev.orrery.scene.file.SceneException;
import dev.orrery.tiled.internal.model.Colors;
import dev.orrery.tiled.internal.model.CustomProperty;
import dev.orrery.tiled.internal.model.Grid;
import dev.orrery.tiled.internal.model.ImagePart;
import dev.orrery.tiled.internal.model.Layer;
import dev.orrery.tiled.internal.model.LayerStyle;
import dev.orrery.tiled.internal.model.MapData;
import dev.orrery.tiled.internal.model.Position;
import dev.orrery.tiled.internal.syntax.Element;
import dev.orrery.tiled.internal.syntax.MapLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Reads a map, with its tilesets and templates. */
public final class MapReader {
  private static final Color OUTLINE_GREY = Color.rgb(0xa0a0a4);

  private final ReadContext context;
  private final Element map;
  private final boolean infinite;
  private final Grid grid;
  private final ObjectReader objects;
  private final GlobalIds ids;
  private final CellReader cells;
  private final List<Layer> layers = new ArrayList<>();

  private MapReader(String path, MapFiles files) {
    context = new ReadContext(files);
    map = context.parse(path, "map", new Position(path, 0, 0));
    infinite = map.flag("infinite", false);
    grid = grid(map);
    objects = new ObjectReader(context);
    ids = objects.readTilesets(map);
    cells = new CellReader(grid, ids, context.limits);
  }

  /**
   * Reads a TMX or JSON map.
   *
   * @throws SceneException with the file, line and cause, if it cannot be read
   */
  public static MapData read(String path, MapFiles files) {
    return new MapReader(path, files).readMap();
  }

  private MapData readMap() {
    int width = map.integer("width", 0, MapLimits.COORDINATE);
    int height = map.integer("height", 0, MapLimits.COORDINATE);
    readLayers(
        map,
        new LayerStyle(
            List.of(), List.of(), 1, Color.WHITE, 0, 0, 1, 1, null, Map.of(), map.position()));
    String order = map.choice("renderorder", "right-down", "right-up", "left-down", "left-up");
    boolean hasOrder = grid.orientation() == Grid.Orientation.ORTHOGONAL;
    return new MapData(
        map.position(),
        grid,
        infinite,
        infinite ? cells.usedBounds() : grid.bounds(0, 0, width, height),
        hasOrder && order.startsWith("left"),
        hasOrder && order.endsWith("up"),
        map.number("parallaxoriginx", 0),
        map.number("parallaxoriginy", 0),
        map.color("backgroundcolor"),
        List.copyOf(layers),
        PropertyReader.read(map),
        context.warnings());
  }

  private static Grid grid(Element map) {
    String orientation =
        map.choice("orientation", "orthogonal", "isometric", "staggered", "hexagonal");
    return new Grid(
        Grid.Orientation.valueOf(orientation.toUpperCase(Locale.ROOT)),
        map.integer("tilewidth", 1, MapLimits.PIXELS),
        map.integer("tileheight", 1, MapLimits.PIXELS),
        map.integer("height", 0, MapLimits.COORDINATE),
        new Grid.Stagger(
            map.choice("staggeraxis", "y", "x").equals("x"),
            map.choice("staggerindex", "odd", "even").equals("even"),
            orientation.equals("hexagonal")
                ? map.integer("hexsidelength", 0, MapLimits.PIXELS, 0)
                : 0));
  }

  private void readLayers(Element group, LayerStyle around) {
    for (Element element : group.children()) {
      switch (element.name()) {
        case "group" -> readLayers(element, style(element, around));
        case "layer" ->
            layers.add(new Layer.OfTiles(style(element, around), cells.read(element, infinite)));
        case "objectgroup" -> layers.add(objectLayer(element, style(element, around)));
        case "imagelayer" -> readImageLayer(element, style(element, around));
        case "tileset", "properties", "editorsettings" -> {}
        default ->
            context.warn(
                element.position(),
                "\"%s\" is not part of a %s that is known here. It has no effect."
                    .formatted(element.name(), group.name()));
      }
    }
  }

  private Layer objectLayer(Element element, LayerStyle style) {
    return new Layer.OfObjects(
        style,
        element.children("object").stream().map(object -> objects.read(object, ids)).toList(),
        element.choice("draworder", "topdown", "index").equals("topdown"),
        Objects.requireNonNullElse(element.color("color"), OUTLINE_GREY));
  }

  private void readImageLayer(Element element, LayerStyle style) {
    ImagePart image = context.image(element);
    if (image != null) {
      layers.add(
          new Layer.OfImage(
              style, image, element.flag("repeatx", false), element.flag("repeaty", false)));
    }
  }

  private LayerStyle style(Element layer, LayerStyle around) {
    List<String> names = new ArrayList<>(around.names());
    names.add(layer.text("name", ""));
    List<Boolean> visible = new ArrayList<>(around.visible());
    visible.add(layer.flag("visible", true));
    if (!layer.text("mode", "normal").equals("normal")) {
      context.warn(
          layer.position("mode"),
          "The blend mode \"%s\" is not drawn. The layer is blended normally."
              .formatted(layer.text("mode")));
    }
    Map<String, CustomProperty> properties =
        PropertyReader.inherit(
            around.properties(), PropertyReader.read(layer), layer.position(), context.limits);
    CustomProperty drawLayer = properties.get("drawLayer");
    // Before Tiled 0.15, an image layer had its offset as x and y.
    boolean image = layer.name().equals("imagelayer");
    return new LayerStyle(
        List.copyOf(names),
        List.copyOf(visible),
        around.opacity() * (float) Math.max(0, Math.min(1, layer.number("opacity", 1))),
        Colors.multiply(
            around.tint(), Objects.requireNonNullElse(layer.color("tintcolor"), Color.WHITE)),
        around.offsetX() + layer.number("offsetx", image ? layer.number("x", 0) : 0),
        around.offsetY() + layer.number("offsety", image ? layer.number("y", 0) : 0),
        around.parallaxX() * layer.number("parallaxx", 1),
        around.parallaxY() * layer.number("parallaxy", 1),
        drawLayer == null ? null : drawLayer.asInt(),
        properties,
        layer.position());
  }
}
