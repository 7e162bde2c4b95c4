package dev.orrery.tiled.internal.syntax;

import com.google.common.base.Ascii;
import com.google.common.primitives.Doubles;
import dev.orrery.draw.Color;
import dev.orrery.scene.file.SceneException;
import dev.orrery.tiled.internal.model.Colors;
import dev.orrery.tiled.internal.model.Position;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An element of a TMX file, or what stands for one in a JSON file. */
public final class Element {
  /** The largest size of any number that is a length or a position. */
  private static final double MAX_NUMBER = 1e9;

  record Attribute(String text, Position position) {}

  String name;
  final Position position;
  final Map<String, Attribute> attributes = new LinkedHashMap<>();
  final List<Element> children = new ArrayList<>();
  String text = "";

  /** Tile ids that the file lists as elements or as a JSON array. */
  @Nullable IntArrayList ids;

  Element(String name, Position position) {
    this.name = name;
    this.position = position;
  }

  public String name() {
    return name;
  }

  public Position position() {
    return position;
  }

  /** Returns where an attribute is, or else where the element is. */
  public Position position(String key) {
    Attribute attribute = attributes.get(key);
    return attribute == null ? position : attribute.position;
  }

  /** Returns the text between the element's tags. */
  public String content() {
    return text;
  }

  /** Returns the tile ids that were not written as text, or null. */
  public int @Nullable [] ids() {
    return ids == null ? null : ids.toIntArray();
  }

  public List<Element> children() {
    return children;
  }

  public List<Element> children(String name) {
    return children.stream().filter(child -> child.name.equals(name)).toList();
  }

  public @Nullable Element child(String name) {
    for (Element child : children) {
      if (child.name.equals(name)) {
        return child;
      }
    }
    return null;
  }

  /** Returns a child, or an empty element in its place. */
  public Element childOrEmpty(String name) {
    Element child = child(name);
    return child == null ? new Element(name, position) : child;
  }

  public boolean has(String key) {
    return attributes.containsKey(key);
  }

  public String text(String key, String otherwise) {
    Attribute attribute = attributes.get(key);
    return attribute == null ? otherwise : attribute.text;
  }

  public String text(String key) {
    if (!has(key)) {
      throw position.error(
          "This %s has no \"%s\", which it needs. Save the file again in Tiled."
              .formatted(name, key));
    }
    return text(key, "");
  }

  public double number(String key, double otherwise) {
    return has(key) ? number(key, text(key)) : otherwise;
  }

  /** Reads a number that is all or part of an attribute. */
  public double number(String key, String digits) {
    Double number = Doubles.tryParse(digits.strip());
    if (number == null || !(Math.abs(number) <= MAX_NUMBER)) {
      throw wrong(key, "it must be a number such as 12 or -0.5, and at most a billion");
    }
    return number;
  }

  public long whole(String key, long min, long max) {
    Double number = Doubles.tryParse(text(key).strip());
    if (number == null || number != Math.rint(number) || number < min || number > max) {
      throw wrong(key, "it must be a whole number from " + min + " to " + max);
    }
    return number.longValue();
  }

  public int integer(String key, int min, int max) {
    return (int) whole(key, min, max);
  }

  public int integer(String key, int min, int max, int otherwise) {
    return has(key) ? integer(key, min, max) : otherwise;
  }

  public boolean flag(String key, boolean otherwise) {
    return switch (text(key, otherwise ? "1" : "0").strip().toLowerCase(Locale.ROOT)) {
      case "1", "true" -> true;
      case "0", "false" -> false;
      default -> throw wrong(key, "it must be 1 or 0, or true or false");
    };
  }

  /** Returns one of some words. The first stands in if the attribute is missing or empty. */
  public String choice(String key, String... words) {
    String word = text(key, "").strip().toLowerCase(Locale.ROOT);
    if (!word.isEmpty() && !Arrays.asList(words).contains(word)) {
      throw wrong(key, "it must be one of " + String.join(", ", words));
    }
    return word.isEmpty() ? words[0] : word;
  }

  public @Nullable Color color(String key) {
    try {
      return text(key, "").isBlank() ? null : Colors.parse(text(key));
    } catch (IllegalArgumentException e) {
      throw wrong(key, String.valueOf(e.getMessage()));
    }
  }

  /** Returns the error for an attribute that breaks a rule. */
  public SceneException wrong(String key, String rule) {
    return position(key)
        .error(
            "The \"%s\" of this %s is \"%s\", but %s."
                .formatted(key, name, Ascii.truncate(text(key, ""), 60, "..."), rule));
  }
}
