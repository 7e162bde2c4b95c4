package dev.orrery.tiled.internal.model;

import com.google.common.primitives.Doubles;
import dev.orrery.scene.file.SceneException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * One of Tiled's custom properties.
 *
 * @param type Tiled's name for it, or empty for a member of a class in JSON, which has none
 * @param members those of a class by name, or the items of a list by index
 */
public record CustomProperty(
    String name, String type, String text, Map<String, CustomProperty> members, Position position) {

  /** Returns inherited properties with one's own on top. Classes are merged member by member. */
  public static Map<String, CustomProperty> merge(
      Map<String, CustomProperty> inherited, Map<String, CustomProperty> own) {
    if (inherited.isEmpty() || own.isEmpty()) {
      return own.isEmpty() ? inherited : own;
    }
    Map<String, CustomProperty> all = new LinkedHashMap<>(inherited);
    own.forEach((name, property) -> all.merge(name, property, CustomProperty::overriddenBy));
    return all;
  }

  private CustomProperty overriddenBy(CustomProperty own) {
    return type.equals("class") && own.type.equals("class")
        ? new CustomProperty(name, type, "", merge(members, own.members), own.position)
        : own;
  }

  public boolean asBoolean() {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "true", "1" -> true;
      case "false", "0" -> false;
      default -> throw mustBe("true or false");
    };
  }

  public double asDouble() {
    Double number = Doubles.tryParse(text.strip());
    if (number == null || !Float.isFinite(number.floatValue())) {
      throw mustBe("a number");
    }
    return number;
  }

  /** Reads a whole number within a range. */
  public long asLong(long min, long max) {
    try {
      long number = new BigDecimal(text.strip()).longValueExact();
      if (number >= min && number <= max) {
        return number;
      }
    } catch (NumberFormatException | ArithmeticException e) {
      throw mustBe("a whole number");
    }
    throw mustBe("from " + min + " to " + max);
  }

  public int asInt() {
    return (int) asLong(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** Returns the error for a value that does not suit its use. */
  public SceneException mustBe(String expected) {
    String found = isComposite() ? "a " + type : '"' + text + '"';
    return position.error(
        "The property \"%s\" must be %s, but is %s.".formatted(name, expected, found));
  }

  /** Returns whether it is a class or a list. */
  public boolean isComposite() {
    return type.equals("class") || type.equals("list");
  }

  /** Returns properties as text. Members are named {@code class.member}, and files are resolved. */
  public static Map<String, String> asText(Map<String, CustomProperty> properties) {
    Map<String, String> texts = new LinkedHashMap<>();
    properties.forEach(
        (name, property) -> {
          if (property.isComposite()) {
            asText(property.members).forEach((key, text) -> texts.put(name + "." + key, text));
          } else if (property.type.equals("file") && !property.text.isEmpty()) {
            texts.put(name, MapPaths.resolve(property.position.file(), property.text));
          } else {
            texts.put(name, property.text);
          }
        });
    return texts;
  }
}
