package dev.orrery.tiled.internal.syntax;

import dev.orrery.tiled.internal.model.Position;
import java.util.Locale;

/** Parses a file of Tiled's as JSON or as XML, according to its name. */
public final class Documents {
  private Documents() {}

  /**
   * Returns the file's top element.
   *
   * @param kind what the file must be: map, tileset or template
   */
  public static Element parse(String file, byte[] bytes, String kind, MapLimits limits) {
    if (bytes.length == 0) {
      throw new Position(file, 1, 1).error("The file is empty. Save it again in Tiled.");
    }
    boolean json = file.toLowerCase(Locale.ROOT).matches("(?s).*\\.(json|tmj|tsj|tj)");
    if (bytes[0] == (json ? '<' : '{')) {
      throw new Position(file, 1, 1)
          .error(
              "This file holds %s, but its name says otherwise. Only a name that ends in .tmj, .tsj, .tj or .json is read as JSON. Rename it."
                  .formatted(json ? "XML" : "JSON"));
    }
    Element top =
        json
            ? JsonToTmx.convert(JsonSyntax.parse(file, bytes, limits), kind)
            : XmlSyntax.parse(file, bytes, limits);
    if (!top.name.equals(kind)) {
      throw top.position.error(
          "This file holds a \"%s\", where a %s of Tiled's is needed.".formatted(top.name, kind));
    }
    return top;
  }
}
