package dev.orrery.tiled.internal.read;

import dev.orrery.tiled.internal.model.FlippedTile;
import dev.orrery.tiled.internal.model.Grid;
import dev.orrery.tiled.internal.model.ImagePart;
import dev.orrery.tiled.internal.model.Tile;
import dev.orrery.tiled.internal.model.TileStyle;
import dev.orrery.tiled.internal.syntax.Element;
import dev.orrery.tiled.internal.syntax.MapLimits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a tileset: one image that is cut into tiles, or a collection of images. */
final class Tileset {
  /** The largest id that leaves room for the flags. */
  static final int MAX_ID = ~FlippedTile.ALL_FLAGS;

  private final ReadContext context;
  private final ObjectReader objects;
  private final String name;
  private final @Nullable ImagePart sheet;
  private final int tileWidth;
  private final int tileHeight;
  private final int spacing;
  private final int margin;
  private final TileStyle style;
  private final Map<Integer, Element> described = new HashMap<>();
  private final Map<Integer, Optional<Tile>> tiles = new HashMap<>();

  Tileset(Element element, ReadContext context, ObjectReader objects) {
    this.context = context;
    this.objects = objects;
    name = element.text("name", "");
    sheet = context.image(element);
    int least = sheet == null ? 0 : 1;
    tileWidth = element.integer("tilewidth", least, MapLimits.PIXELS);
    tileHeight = element.integer("tileheight", least, MapLimits.PIXELS);
    spacing = element.integer("spacing", 0, MapLimits.PIXELS, 0);
    margin = element.integer("margin", 0, MapLimits.PIXELS, 0);
    style = style(element);
    for (Element tile : element.children("tile")) {
      described.put(tile.integer("id", 0, MAX_ID), tile);
    }
  }

  String name() {
    return name;
  }

  /** Returns a tile, or null if there is none with this id. Only tiles that are used are read. */
  @Nullable Tile tile(int id) {
    return tiles.computeIfAbsent(id, key -> Optional.ofNullable(read(id))).orElse(null);
  }

  private static TileStyle style(Element tileset) {
    Element offset = tileset.childOrEmpty("tileoffset");
    Element grid = tileset.childOrEmpty("grid");
    String alignment =
        tileset.choice(
            "objectalignment",
            "unspecified topleft top topright left center right bottomleft bottom bottomright"
                .split(" "));
    return new TileStyle(
        offset.integer("x", -MapLimits.PIXELS, MapLimits.PIXELS, 0),
        offset.integer("y", -MapLimits.PIXELS, MapLimits.PIXELS, 0),
        alignment.equals("unspecified")
            ? null
            : TileStyle.Alignment.valueOf(alignment.toUpperCase(Locale.ROOT)),
        tileset.choice("tilerendersize", "tile", "grid").equals("grid"),
        !tileset.choice("fillmode", "stretch", "preserve-aspect-fit").equals("stretch"),
        new Grid(
            grid.choice("orientation", "orthogonal", "isometric").equals("isometric")
                ? Grid.Orientation.ISOMETRIC
                : Grid.Orientation.ORTHOGONAL,
            Math.max(1, grid.integer("width", 0, MapLimits.PIXELS, 1)),
            Math.max(1, grid.integer("height", 0, MapLimits.PIXELS, 1)),
            1,
            new Grid.Stagger(false, false, 0)));
  }

  private @Nullable Tile read(int id) {
    ImagePart image = image(id);
    Element element = described.get(id);
    if (image == null) {
      return null;
    } else if (element == null) {
      return new Tile(style, image, "", Map.of(), List.of(), List.of());
    }
    return new Tile(
        style,
        image,
        PropertyReader.className(element, ""),
        PropertyReader.read(element),
        frames(element),
        element.childOrEmpty("objectgroup").children("object").stream()
            .map(objects::readShape)
            .toList());
  }

  private @Nullable ImagePart image(int id) {
    if (sheet != null) {
      // As in Tiled, the margin is needed only at the top and on the left.
      int columns = (sheet.width() - margin + spacing) / (tileWidth + spacing);
      int rows = (sheet.height() - margin + spacing) / (tileHeight + spacing);
      return columns < 1 || id / columns >= rows
          ? null
          : sheet.part(
              margin + id % columns * (tileWidth + spacing),
              margin + id / columns * (tileHeight + spacing),
              tileWidth,
              tileHeight);
    }
    Element tile = described.get(id);
    ImagePart whole = tile == null ? null : context.image(tile);
    if (tile == null || whole == null) {
      return null;
    }
    return whole.part(
        tile.integer("x", 0, MapLimits.PIXELS, 0),
        tile.integer("y", 0, MapLimits.PIXELS, 0),
        tile.integer("width", 1, MapLimits.PIXELS, whole.width()),
        tile.integer("height", 1, MapLimits.PIXELS, whole.height()));
  }

  private List<Tile.Frame> frames(Element tile) {
    List<Tile.Frame> frames = new ArrayList<>();
    long end = 0;
    for (Element frame : tile.childOrEmpty("animation").children("frame")) {
      int id = frame.integer("tileid", 0, MAX_ID);
      int millis = frame.integer("duration", 0, Integer.MAX_VALUE);
      ImagePart image = image(id);
      if (image == null) {
        context.warn(
            frame.position(),
            "The tileset \"%s\" has no tile %d, so this frame is left out.".formatted(name, id));
      } else if (millis == 0) {
        // Tiled stops an animation at a frame that has no duration.
        frames.add(new Tile.Frame(image, Long.MAX_VALUE));
        break;
      } else {
        end += millis;
        frames.add(new Tile.Frame(image, end));
      }
    }
    return List.copyOf(frames);
  }
}
