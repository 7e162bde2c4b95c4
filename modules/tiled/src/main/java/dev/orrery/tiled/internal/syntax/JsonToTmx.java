package dev.orrery.tiled.internal.syntax;

import dev.orrery.tiled.internal.model.Position;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Rearranges a parsed JSON file into the elements of a TMX file. Most keys are already the names of
 * TMX's attributes, so this has only the differences. It checks nothing but the file's structure.
 */
final class JsonToTmx {
  private JsonToTmx() {}

  /** Converts in place. A file from before Tiled 1.0 does not say what kind it is. */
  static Element convert(Element top, String expectedKind) {
    top.name = top.text("type", expectedKind);
    switch (top.name) {
      case "map" -> map(top);
      case "tileset" -> tileset(top);
      case "template" -> top.children("object").forEach(JsonToTmx::object);
      default -> {}
    }
    return top;
  }

  private static void map(Element map) {
    properties(map);
    if (map.child("layers") == null) {
      throw map.position.error("This file has no list of \"layers\", so it is no map of Tiled's.");
    }
    unwrap(map, "tilesets", "tileset").forEach(JsonToTmx::tileset);
    unwrap(map, "layers", "layer").forEach(JsonToTmx::layer);
  }

  private static void layer(Element layer) {
    properties(layer);
    String type =
        layer.text("type").isBlank()
            ? "tilelayer"
            : layer.choice("type", "tilelayer", "objectgroup", "imagelayer", "group");
    layer.name = type.equals("tilelayer") ? "layer" : type;
    switch (type) {
      case "tilelayer" -> cells(layer);
      case "objectgroup" -> unwrap(layer, "objects", "object").forEach(JsonToTmx::object);
      case "imagelayer" -> image(layer);
      default -> unwrap(layer, "layers", "layer").forEach(JsonToTmx::layer);
    }
  }

  private static void cells(Element layer) {
    Element data = new Element("data", layer.position("data"));
    move(layer, "encoding", data, "encoding");
    move(layer, "compression", data, "compression");
    moveIds(layer, data);
    for (Element chunk : items(layer, "chunks")) {
      chunk.name = "chunk";
      moveIds(chunk, chunk);
      data.children.add(chunk);
    }
    layer.children.add(data);
  }

  private static void moveIds(Element from, Element to) {
    to.text = from.text("data", "");
    to.ids = take(from, "data").ids;
  }

  private static void tileset(Element tileset) {
    properties(tileset);
    image(tileset);
    // Before Tiled 1.2, tiles and their properties were in separate objects, keyed by the id.
    Map<String, Element> tiles = new LinkedHashMap<>();
    for (Element tile : items(tileset, "tiles")) {
      tiles.put(tile.name.equals(JsonSyntax.ITEM) ? tile.text("id") : tile.name, tile);
    }
    for (String key : List.of("properties", "propertytypes")) {
      for (Element old : items(tileset, "tile" + key)) {
        tiles.computeIfAbsent(old.name, id -> new Element(id, old.position)).children.add(old);
        old.name = key;
      }
    }
    tiles.forEach(
        (id, tile) -> {
          tile.name = "tile";
          tile.attributes.putIfAbsent("id", new Element.Attribute(id, tile.position));
          properties(tile);
          image(tile);
          tile.childOrEmpty("animation").children.forEach(frame -> frame.name = "frame");
          unwrap(tile.childOrEmpty("objectgroup"), "objects", "object").forEach(JsonToTmx::object);
          tileset.children.add(tile);
        });
  }

  private static void image(Element owner) {
    if (owner.has("image")) {
      Element image = new Element("image", owner.position("image"));
      move(owner, "image", image, "source");
      move(owner, "imagewidth", image, "width");
      move(owner, "imageheight", image, "height");
      move(owner, "transparentcolor", image, "trans");
      owner.children.add(image);
    }
  }

  private static void object(Element object) {
    properties(object);
    for (String form : List.of("ellipse", "capsule", "point")) {
      if (object.flag(form, false)) {
        object.children.add(new Element(form, object.position(form)));
      }
    }
    for (Element child : object.children) {
      if (child.name.equals("polygon") || child.name.equals("polyline")) {
        String points =
            child.children.stream()
                .map(point -> point.text("x") + "," + point.text("y"))
                .collect(Collectors.joining(" "));
        child.attributes.put("points", new Element.Attribute(points, child.position));
      } else if (child.name.equals("text")) {
        child.text = child.text("text", "");
      }
    }
  }

  private static void properties(Element owner) {
    Element properties = owner.childOrEmpty("properties");
    properties.children.forEach(JsonToTmx::property);
    // Before Tiled 1.2 they were the keys of an object, with their types in another.
    keysToProperties(properties, take(owner, "propertytypes"));
  }

  private static void property(Element property) {
    property.name = "property";
    Element value = property.child("value");
    if (value != null) {
      property.children.remove(value);
      members(value, property);
    }
  }

  /** Gives a property the members of a class, or the items of a list. */
  private static void members(Element value, Element property) {
    Element members = new Element("properties", value.position);
    for (Element child : value.children) {
      if (child.name.equals(JsonSyntax.ITEM)) {
        property(child);
        child.name = "item";
        property.children.add(child);
      } else {
        boolean list = !child.children(JsonSyntax.ITEM).isEmpty();
        Element member = named(child.name, list ? "list" : "class", child.position);
        members(child, member);
        members.children.add(member);
      }
    }
    members.attributes.putAll(value.attributes);
    keysToProperties(members, new Element("", value.position));
    property.children.add(members);
  }

  private static void keysToProperties(Element properties, Element types) {
    properties.attributes.forEach(
        (name, value) -> {
          Element property = named(name, types.text(name, ""), value.position());
          property.attributes.put("value", value);
          properties.children.add(property);
        });
  }

  private static Element named(String name, String type, Position position) {
    Element property = new Element("property", position);
    property.attributes.put("name", new Element.Attribute(name, position));
    property.attributes.put("type", new Element.Attribute(type, position));
    return property;
  }

  /** Makes the items of an array children of the array's owner, and returns them. */
  private static List<Element> unwrap(Element owner, String key, String itemName) {
    List<Element> items = items(owner, key);
    items.forEach(item -> item.name = itemName);
    owner.children.addAll(items);
    return items;
  }

  private static List<Element> items(Element owner, String key) {
    if (owner.has(key)) {
      throw owner.wrong(key, "it must be a list in [ ]");
    }
    return take(owner, key).children;
  }

  private static Element take(Element owner, String key) {
    Element child = owner.childOrEmpty(key);
    owner.children.remove(child);
    return child;
  }

  private static void move(Element from, String key, Element to, String newKey) {
    Element.Attribute attribute = from.attributes.remove(key);
    if (attribute != null) {
      to.attributes.put(newKey, attribute);
    }
  }
}
