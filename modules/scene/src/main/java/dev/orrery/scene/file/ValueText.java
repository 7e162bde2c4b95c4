package dev.orrery.scene.file;

import java.util.HexFormat;

/** Renders a value as JSON on one line. */
final class ValueText {
  private ValueText() {}

  static void append(Value value, StringBuilder out) {
    switch (value.kind()) {
      case NULL -> out.append("null");
      case BOOLEAN, NUMBER -> out.append(value.asText());
      case TEXT -> quote(value.asText(), out);
      case LIST, FIELDS -> {
        boolean keyed = value.kind() == Value.Kind.FIELDS;
        out.append(keyed ? '{' : '[');
        for (int i = 0; i < value.size(); i++) {
          if (i > 0) {
            out.append(", ");
          }
          if (keyed) {
            quote(value.key(i), out);
            out.append(": ");
          }
          append(value.get(i), out);
        }
        out.append(keyed ? '}' : ']');
      }
    }
  }

  private static void quote(String text, StringBuilder out) {
    out.append('"');
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      switch (c) {
        case '"' -> out.append("\\\"");
        case '\\' -> out.append("\\\\");
        case '\n' -> out.append("\\n");
        case '\r' -> out.append("\\r");
        case '\t' -> out.append("\\t");
        default -> {
          // Half a surrogate pair has no UTF-8 form: unescaped, it would be saved as '?'.
          if (Character.isISOControl(c) || (c >= 0xD800 && c <= 0xDFFF)) {
            out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
          } else {
            out.appendCodePoint(c);
          }
        }
      }
    }
    out.append('"');
  }
}
