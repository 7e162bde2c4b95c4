package dev.orrery.tiled.internal.read;

import dev.orrery.tiled.internal.model.CustomProperty;
import dev.orrery.tiled.internal.model.Position;
import dev.orrery.tiled.internal.syntax.Element;
import dev.orrery.tiled.internal.syntax.MapLimits;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads custom properties. */
final class PropertyReader {
  private PropertyReader() {}

  /** Returns the properties of an element, in the file's order. */
  static Map<String, CustomProperty> read(Element owner) {
    Element list = owner.child("properties");
    if (list == null) {
      return Map.of();
    }
    Map<String, CustomProperty> properties = new LinkedHashMap<>();
    for (Element element : list.children("property")) {
      properties.put(element.text("name"), property(element.text("name"), element));
    }
    return properties;
  }

  /** Returns inherited properties with one's own on top, and counts the copies that this makes. */
  static Map<String, CustomProperty> inherit(
      Map<String, CustomProperty> inherited,
      Map<String, CustomProperty> own,
      Position at,
      MapLimits limits) {
    limits.addElements(own.isEmpty() ? 0 : inherited.size(), at);
    return CustomProperty.merge(inherited, own);
  }

  private static CustomProperty property(String name, Element element) {
    String type = element.text("type", "string");
    Map<String, CustomProperty> members = new LinkedHashMap<>(read(element));
    for (Element item : element.children("item")) {
      members.put(Integer.toString(members.size()), property(name, item));
    }
    // Text of several lines is the element's content.
    boolean composite = type.equals("class") || type.equals("list");
    String text = composite ? "" : element.text("value", element.content());
    return new CustomProperty(name, type, text, members, element.position("value"));
  }

  /** Returns the class of a tile or an object. Tiled 1.9 alone wrote it as {@code class}. */
  static String className(Element element, String inherited) {
    String own = element.text("class", element.text("type", "")).strip();
    return own.isEmpty() ? inherited : own;
  }
}
