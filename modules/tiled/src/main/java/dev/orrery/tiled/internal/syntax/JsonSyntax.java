package dev.orrery.tiled.internal.syntax;

import dev.orrery.tiled.internal.model.Position;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * Parses JSON. A key with a plain value becomes an attribute, and any other a child of that name.
 * The items of an array are children named {@link #ITEM}.
 */
final class JsonSyntax {
  static final String ITEM = "[]";

  private final String file;
  private final JsonParser json;
  private final MapLimits limits;

  private JsonSyntax(String file, JsonParser json, MapLimits limits) {
    this.file = file;
    this.json = json;
    this.limits = limits;
  }

  static Element parse(String file, byte[] bytes, MapLimits limits) {
    JsonFactory factory =
        JsonFactory.builder()
            .streamReadConstraints(
                StreamReadConstraints.builder().maxStringLength(MapLimits.FILE_BYTES).build())
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();
    try (JsonParser json = factory.createParser(ObjectReadContext.empty(), bytes)) {
      return new JsonSyntax(file, json, limits).document();
    } catch (JacksonException e) {
      // Jackson ends some messages with advice for programmers.
      String cause =
          String.valueOf(e.getOriginalMessage())
              .replaceFirst("(?s)( \\(start marker| \\(for \\w+ starting|: enable `).*", "");
      throw position(file, e.getLocation()).error("This is not valid JSON. " + cause + ".", e);
    }
  }

  private Element document() {
    if (json.nextToken() != JsonToken.START_OBJECT) {
      throw here().error("A JSON file of Tiled's starts with {. Save it again in Tiled.");
    }
    Element top = value("", 1);
    if (json.nextToken() != null) {
      throw here().error("There is more after the closing brace. Remove it.");
    }
    return top;
  }

  private Element value(String name, int depth) {
    Element element = new Element(name, here());
    limits.addElement(depth, element.position);
    if (json.currentToken() == JsonToken.START_OBJECT) {
      for (String key = json.nextName(); key != null; key = json.nextName()) {
        JsonToken token = json.nextToken();
        if (token.isStructStart()) {
          element.children.add(value(key, depth + 1));
        } else if (token != JsonToken.VALUE_NULL) {
          element.attributes.put(key, new Element.Attribute(json.getString(), here()));
        }
      }
    } else if (json.currentToken() == JsonToken.START_ARRAY) {
      while (json.nextToken() != JsonToken.END_ARRAY) {
        if (name.equals("data") && json.currentToken().isScalarValue()) {
          addCell(element);
        } else if (json.currentToken().isStructStart()) {
          // A group is two levels here and one in XML, so an array does not count as a level.
          element.children.add(value(ITEM, name.equals(ITEM) ? depth + 1 : depth));
        }
      }
    }
    return element;
  }

  private void addCell(Element data) {
    long id = json.currentToken() == JsonToken.VALUE_NUMBER_INT ? json.getLongValue() : -1;
    if (id < 0 || id > 0xffffffffL) {
      throw here()
          .error("A tile's id must be a whole number from 0 to 4294967295, with no quotes.");
    }
    if (data.ids == null) {
      data.ids = new IntArrayList();
    }
    data.ids.add((int) id);
    MapLimits.requireFewCells(data.ids.size(), data.position);
  }

  private Position here() {
    return position(file, json.currentTokenLocation());
  }

  private static Position position(String file, @Nullable TokenStreamLocation at) {
    return at == null
        ? new Position(file, 1, 1)
        : new Position(file, Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr()));
  }
}
